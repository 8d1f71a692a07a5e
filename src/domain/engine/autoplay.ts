/** Moves that need no person: bots, standing orders, and stand-ins for the absent. */
import { seededChance } from './chance.js';
import { promptsOf, type Rules } from './kernel.js';
import { steadyAction } from './playout.js';
import type { Prompt, Seat, Types } from './ruleset.js';
import { strongChoice } from './search.js';
import type { Snapshot } from './snapshot.js';

export const BOT_LEVELS = ['random', 'steady', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ['auto', 'ask', 'never'] as const;
export type Reactions = (typeof REACTIONS)[number];

export const FORCED_MOVES = ['ask', 'auto'] as const;
export type ForcedMoves = (typeof FORCED_MOVES)[number];

export const STAND_INS = ['caretaker', 'autopilot'] as const;
export type StandIn = (typeof STAND_INS)[number];

/** Who decides for a seat: a bot, or a person with standing orders. */
export interface Driver {
  bot: BotLevel | null;
  reactions: Reactions;
  forcedMoves?: ForcedMoves;
  /** Set while the steady bot answers whatever would otherwise wait on the person. */
  standIn?: StandIn | undefined;
}

export interface AutomaticMove<T extends Types = Types> {
  seat: Seat;
  action: T['action'];
  by: 'bot' | 'orders' | 'plan' | StandIn;
}

function quickChoice<T extends Types>(
  rules: Rules<T>,
  snapshot: Snapshot<T>,
  seed: string,
  prompt: Prompt<T>,
  level: BotLevel,
): T['action'] {
  const chance = seededChance(seed, `bot:${snapshot.version}`);
  return level === 'random' ? chance.roll(prompt.offers).action : steadyAction(rules, snapshot.state, prompt, chance);
}

/** The only answer that other seats know of. Secret offers do not count, or a pause would show who holds a playable card. */
function forcedAction<T extends Types>({ offers, reaction }: Prompt<T>): T['action'] | undefined {
  const [only, ...others] = offers.filter(({ isSecret }) => !isSecret);
  return reaction || others.length > 0 ? undefined : only?.action;
}

/** Whether a bot or a standing order answers the prompt, with no wait for a person. */
export function answersAtOnce(prompt: Prompt, { bot, reactions, forcedMoves }: Driver): boolean {
  if (!prompt.blocking) return false;
  if (bot || (prompt.reaction && reactions !== 'ask')) return true;
  return forcedMoves === 'auto' && forcedAction(prompt) !== undefined;
}

/** Out of turn a strong bot answers as the steady one does, so that it never delays someone else's turn. */
const needsSearch = (prompt: Prompt, { bot }: Driver) => bot === 'strong' && prompt.blocking && !prompt.reaction;

/** The seat of a strong bot that the game is waiting on. */
export function seatNeedingSearch(prompts: Prompt[], driverOf: (seat: Seat) => Driver): Seat | undefined {
  return prompts.find((prompt) => needsSearch(prompt, driverOf(prompt.seat)))?.seat;
}

/** The next move that a bot or a standing order makes with no search, if the game is waiting on one. */
export function quickMove<T extends Types>(
  rules: Rules<T>,
  snapshot: Snapshot<T>,
  seed: string,
  driverOf: (seat: Seat) => Driver,
  prompts = promptsOf(rules, snapshot.state),
): AutomaticMove<T> | undefined {
  for (const prompt of prompts) {
    const { seat, reaction, blocking } = prompt;
    const driver = driverOf(seat);
    if (!blocking || needsSearch(prompt, driver)) continue;
    const { bot, reactions, forcedMoves, standIn } = driver;
    const choice = (level: BotLevel) => quickChoice(rules, snapshot, seed, prompt, level);
    if (bot) return { seat, action: choice(bot), by: 'bot' };
    if (reaction && reactions !== 'ask')
      return { seat, action: reactions === 'auto' ? choice('steady') : reaction.decline, by: 'orders' };
    if (standIn) return { seat, action: choice('steady'), by: standIn };
    const forced = forcedMoves === 'auto' && forcedAction(prompt);
    if (forced) return { seat, action: forced, by: 'orders' };
  }
  return undefined;
}

/** The next move that needs no person. A strong bot's search runs on this thread. */
export function automaticMove<T extends Types>(
  rules: Rules<T>,
  snapshot: Snapshot<T>,
  seed: string,
  driverOf: (seat: Seat) => Driver,
): AutomaticMove<T> | undefined {
  const prompts = promptsOf(rules, snapshot.state);
  const quick = quickMove(rules, snapshot, seed, driverOf, prompts);
  const seat = quick ? undefined : seatNeedingSearch(prompts, driverOf);
  return seat === undefined ? quick : { seat, action: strongChoice(rules, snapshot.state, seat), by: 'bot' };
}
