/** The state that `GET /v1/games/{id}/position` gives out must not depend on anything that is hidden (D5). */
import { expect, it } from 'vitest';
import { seededChance } from '../../src/domain/engine/chance.js';
import { act } from '../../src/domain/engine/kernel.js';
import { dealtFor } from '../../src/domain/match/dealt-position.js';
import { GAMES, played } from './bot-games.js';

/** Moves every hidden card one place on, and changes a sleeping boss, without using the ruleset's own redeal. */
function withOtherSecrets({ pack }, state) {
  const twin = structuredClone(state);
  const { deck, monsters, boss } = twin.world;
  const piles = [deck, ...monsters.map(({ loot }) => loot)];
  const hidden = piles.flat();
  hidden.push(...hidden.splice(0, 1));
  for (const pile of piles) pile.splice(0, pile.length, ...hidden.splice(0, pile.length));
  if (!boss.awake) boss.id = pack.bosses.find(({ id }) => id !== boss.id).id;
  return twin;
}

it.each(GAMES)(
  'two states of the game $seed that differ only in secrets are dealt alike, byte for byte',
  (settings) => {
    const { rules, moves } = played(settings);
    const compared = { states: 0, moves: 0 };

    for (const [index, { state }] of moves.slice(0, -1).entries()) {
      const { seat, action } = moves[index + 1];
      const dealt = (from) => JSON.stringify(dealtFor(rules, from, index % 2 ? seat : null, 'public'));
      const twin = withOtherSecrets(rules, state);
      if (JSON.stringify(twin) === JSON.stringify(state)) continue;
      expect(dealt(twin)).toBe(dealt(state));
      compared.states += 1;

      // A move that shows nothing must not copy a secret into a frame or any other field.
      const [real, other] = [state, twin].map((from) => act(rules, from, seat, action, seededChance('twin', 'move')));
      if (JSON.stringify(real.events) !== JSON.stringify(other.events)) continue;
      expect(dealt(other.state)).toBe(dealt(real.state));
      compared.moves += 1;
    }
    expect(compared.states).toBeGreaterThan(50);
    expect(compared.moves).toBeGreaterThan(30);
  },
);
