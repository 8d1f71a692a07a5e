/** Gives each request an id, for its reply and its log lines. */
import type { App } from './operation.js';

export const requestIdOptions = {};

export function echoRequestId(_app: App): void {}
