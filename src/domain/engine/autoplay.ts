/** Moves that need no person: bots, and standing orders. */
import { seededChance } from './chance.js';
import { positionOf, promptsOf, type Rules } from './kernel.js';
import type { Match } from './match.js';
import type { Prompt, Seat, Types } from './ruleset.js';

export const BOT_LEVELS = ['random', 'steady'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ['auto', 'ask', 'never'] as const;
export type Reactions = (typeof REACTIONS)[number];

/** Who decides for a seat: a bot, or a person with standing orders. */
export interface Driver {
  bot: BotLevel | null;
  reactions: Reactions;
}

export interface AutomaticMove<T extends Types = Types> {
  seat: Seat;
  action: T['action'];
  by: 'bot' | 'orders';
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
    const { bot, reactions } = driverOf(seat);
    if (bot) return { seat, action: botChoice(rules, match, seed, prompt, bot), by: 'bot' };
    if (!reaction || reactions === 'ask') continue;
    const action = reactions === 'auto' ? botChoice(rules, match, seed, prompt, 'steady') : reaction.decline;
    return { seat, action, by: 'orders' };
  }
  return undefined;
}
