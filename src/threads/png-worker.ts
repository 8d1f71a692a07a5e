/** Runs on a thread of its own: one PNG for each task. */
export { boardPng as default } from '../render/png.js';
