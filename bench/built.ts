/** The engine as it is built in `dist`, which is the code that the server runs. The types come from the source. */
const load = <Module>(path: string): Promise<Module> => import(new URL(`../dist/${path}`, import.meta.url).href);

export const { findRuleset } = await load<typeof import('../src/domain/catalog.js')>('domain/catalog.js');
export const { automaticMove } =
  await load<typeof import('../src/domain/engine/autoplay.js')>('domain/engine/autoplay.js');
export const { firstSnapshot, playMove, promptId } =
  await load<typeof import('../src/domain/engine/snapshot.js')>('domain/engine/snapshot.js');
