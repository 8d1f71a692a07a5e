/** What is hidden, from every seat alike: the deck, the loot piles and the sleeping boss (D5). */
import type { Chance } from '../engine/chance.js';
import { copyJson } from '../engine/json.js';
import type { Seat, State } from '../engine/ruleset.js';
import { flatten } from '../shared/deck.js';
import type { Pack } from './pack/schema.js';
import type { Dungeon, Position } from './types.js';

export function secrets({ world }: Position) {
  return [world.deck, flatten(world.monsters.map(({ loot }) => loot)), world.boss.awake ? null : world.boss.id];
}

export function redeal(state: State<Dungeon>, _seats: Seat[], chance: Chance, pack: Pack): State<Dungeon> {
  const dealt = copyJson(state);
  const { world } = dealt;

  // Sorting first makes the result independent of where each card was.
  const unseen = chance.shuffle([...world.deck, ...world.monsters.flatMap(({ loot }) => loot)].sort());
  for (const monster of world.monsters) monster.loot = unseen.splice(0, monster.loot.length);
  world.deck = unseen;
  if (!world.boss.awake) world.boss.id = chance.roll(pack.bosses).id;
  return dealt;
}
