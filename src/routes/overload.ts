/** Sheds load that could only be served late. */
import type { Service } from '../service/service.js';
import type { App } from './operation.js';

export async function shedOverload(_app: App, _service: Service): Promise<void> {}
