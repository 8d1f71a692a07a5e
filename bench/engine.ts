/** What the benchmarks use of the engine. */
export { findRuleset } from '../src/domain/catalog.js';
export { automaticMove } from '../src/domain/engine/autoplay.js';
export { firstSnapshot, playMove, promptId } from '../src/domain/engine/snapshot.js';
