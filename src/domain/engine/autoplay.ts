/** Moves that need no person: bots, standing orders, and stand-ins for the absent. */
import { seededChance } from './chance.js';
import { positionOf, promptsOf, type Rules } from './kernel.js';
import type { Match } from './match.js';
import type { Prompt, Seat, Types } from './ruleset.js';

export const BOT_LEVELS = ['random', 'steady'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ['auto', 'ask', 'never'] as const;
export type Reactions = (typeof REACTIONS)[number];

export const STAND_INS = ['caretaker', 'autopilot'] as const;
export type StandIn = (typeof STAND_INS)[number];

/** Who decides for a seat: a bot, or a person with standing orders. */
export interface Driver {
  bot: BotLevel | null;
  reactions: Reactions;
  /** Set while the steady bot answers whatever would otherwise wait on the person. */
  standIn?: StandIn | undefined;
}

export interface AutomaticMove<T extends Types = Types> {
  seat: Seat;
  action: T['action'];
  by: 'bot' | 'orders' | StandIn;
}

function botChoice<T extends Types>(
  rules: Rules<T>,
  match: Match<T>,
  seed: string,
  prompt: Prompt<T>,
  level: BotLevel,
): T['action'] {
  const chance = seededChance(seed, `bot:${match.version}`);
  const legal = prompt.offers.map((offer) => offer.action);
  if (level === 'random') return chance.roll(legal);
  const view = rules.ruleset.view(positionOf(rules, match.state), prompt.seat);
  return rules.ruleset.steady(view, legal, rules.pack, chance, prompt.seat);
}

/** The next move that a bot or a standing order makes, if the game is waiting on one. */
export function automaticMove<T extends Types>(
  rules: Rules<T>,
  match: Match<T>,
  seed: string,
  driverOf: (seat: Seat) => Driver,
): AutomaticMove<T> | undefined {
  for (const prompt of promptsOf(rules, match.state)) {
    if (!prompt.blocking) continue;
    const { seat, reaction } = prompt;
    const { bot, reactions, standIn } = driverOf(seat);
    const choice = (level: BotLevel) => botChoice(rules, match, seed, prompt, level);
    if (bot) return { seat, action: choice(bot), by: 'bot' };
    if (reaction && reactions !== 'ask')
      return { seat, action: reactions === 'auto' ? choice('steady') : reaction.decline, by: 'orders' };
    if (standIn) return { seat, action: choice('steady'), by: standIn };
  }
  return undefined;
}
