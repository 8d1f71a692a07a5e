/** Routes about custom packs. */
import type { Service } from '../service/service.js';
import type { App } from './operation.js';

export function packRoutes(_app: App, _service: Service): void {}
