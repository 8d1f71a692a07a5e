/** Scenes from seeded games between bots, as the service would build them. */
import { findRuleset } from '../../src/domain/catalog.js';
import { positionOf, promptsOf, waitingOn } from '../../src/domain/engine/kernel.js';
import { tell } from '../../src/domain/engine/narrate.js';
import { listed } from '../../src/domain/shared/phrases.js';
import type { Scene } from '../../src/render/picture.js';
import { botGame } from './self-play.js';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev'];
const RECENT_EVENTS = 60;

/** A whole game: for each position, the scene that seat `you` gets and every seat's legal actions. */
export function playedScenes(
  id: string,
  { seed = 'pictures', seats = 3, level = 'steady', options = {}, you = 0 } = {},
) {
  const ruleset = findRuleset(id);
  const { rules, moves } = botGame(ruleset, { seed, levels: Array(seats).fill(level), options });
  const nameOf = (seat: number) => NAMES[seat];
  const told = [];

  return moves.map(({ state, events }) => {
    told.push(
      ...events.map((event) => tell(rules, event, you, nameOf).data).map(({ type, ...data }) => ({ type, data })),
    );
    const prompts = promptsOf(rules, state);
    const waiting = waitingOn(prompts);
    const scene: Scene = {
      title: ruleset.name,
      status: state.outcome
        ? tell(rules, state.outcome.event, you, nameOf).text
        : `Waiting on ${listed(waiting.map(nameOf))}.`,
      names: NAMES.slice(0, seats),
      waitingOn: waiting,
      you,
      view: ruleset.view(positionOf(rules, state), you),
      pack: rules.pack,
      recent: told.slice(-RECENT_EVENTS),
    };
    return { scene, legal: prompts.flatMap(({ offers }) => offers.map(({ action }) => action)) };
  });
}
