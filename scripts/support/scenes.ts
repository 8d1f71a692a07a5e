/** Scenes from seeded games between bots, as the service would build them. */
import type { BotLevel } from '../../src/domain/engine/autoplay.js';
import { positionOf, promptsOf, waitingOn } from '../../src/domain/engine/kernel.js';
import { narrate } from '../../src/domain/engine/narrate.js';
import type { Seat, Viewer } from '../../src/domain/engine/ruleset.js';
import { listed } from '../../src/domain/shared/phrases.js';
import type { Scene } from '../../src/render/picture.js';
import { RECENT_EVENTS } from '../../src/render/shared/scene.js';
import { required } from './required.js';
import { botGame, rulesetById } from './self-play.js';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev'];

export interface SceneSettings {
  seed?: string;
  seats?: number;
  level?: BotLevel;
  options?: object;
  you?: Viewer;
}

/** A whole game: for each position, the scene that seat `you` gets and every seat's legal actions. */
export function playedScenes(id: string, settings: SceneSettings = {}) {
  const { seed = 'pictures', seats = 3, level = 'steady', options = {}, you = 0 } = settings;
  const ruleset = rulesetById(id);
  const { rules, moves } = botGame(ruleset, { seed, levels: Array<BotLevel>(seats).fill(level), options });
  const nameOf = (seat: Seat) => required(NAMES[seat], `a name for seat ${seat}`);
  const log: Scene['recent'] = [];

  return moves.map(({ state, events }) => {
    for (const event of events) {
      const { type, ...data } = narrate(rules, event, you, nameOf).data;
      log.push({ type, data });
    }
    const prompts = promptsOf(rules, state);
    const waiting = waitingOn(prompts);
    const scene: Scene = {
      title: ruleset.name,
      status: state.outcome
        ? narrate(rules, state.outcome.event, you, nameOf).text
        : `Waiting on ${listed(waiting.map(nameOf))}.`,
      names: NAMES.slice(0, seats),
      waitingOn: waiting,
      you,
      view: ruleset.view(positionOf(rules, state), you),
      pack: rules.pack,
      recent: log.slice(-RECENT_EVENTS),
    };
    return { scene, legal: prompts.flatMap(({ offers }) => offers.map(({ action }) => action)) };
  });
}
