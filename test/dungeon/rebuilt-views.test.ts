/** A client that has only the pack, the options and the events can work out every viewer's view. */
import { expect, it } from 'vitest';
import { deckCards } from '../../src/domain/dungeon/pack/lookup.js';
import { positionOf } from '../../src/domain/engine/kernel.js';
import { seenBy } from '../../src/domain/engine/narrate.js';
import { GAMES, played } from './bot-games.js';
import { eventFollower } from './event-follower.js';

const faceDown = (count) => Array(count).fill('?');

/** Adds what the pack says about the followed facts: names, text, doors, areas and stats. */
function viewFrom({ ruleset, pack }, table, isOver, viewer) {
  const monsters = table.monsters.map((monster) => ({ ...monster, loot: faceDown(monster.loot) }));

  const world = { ...table, monsters, deck: faceDown(table.deck) };
  return ruleset.view({ pack, world, stack: isOver ? [] : [{ kind: 'round' }] }, viewer);
}

it.each(GAMES)("the events of the game $seed rebuild each viewer's view after every move", (settings) => {
  const { rules, moves } = played(settings);
  const { ruleset, pack } = rules;
  const options = { ...ruleset.defaults, ...settings.options, deck: deckCards(pack).length };

  for (const viewer of [null, ...settings.levels.keys()]) {
    const { table, follow } = eventFollower(options);
    let isOver = false;
    for (const { events, state } of moves) {
      for (const event of events) follow(seenBy(rules, event, viewer));
      isOver ||= events.at(-1)?.type === 'dungeon.finished';
      if (state.world.rooms.length === 0) continue;

      // The open question comes with the prompt, and a snack is drawn on the burn pile as soon as it is played.
      const view = ruleset.view(positionOf(rules, state), viewer);
      const snacksInPlay = state.stack.flatMap((frame) => (frame.kind === 'discard' ? [frame.card] : [])).reverse();
      const expected = { ...view, pending: null, burnPile: [...view.burnPile, ...snacksInPlay] };
      const rebuilt = viewFrom(rules, table, isOver, viewer);
      if (JSON.stringify(rebuilt) !== JSON.stringify(expected)) expect(rebuilt).toEqual(expected);
    }
    expect(table.round).toBe(moves.at(-1).state.world.round);
  }
  expect(moves.length).toBeGreaterThan(100);
});
