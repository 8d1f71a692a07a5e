/** Turns the flags that describe a new game into the API's request for one, checked as a server would check it. */
import { NewGame, type SeatRequest } from '../../contract/requests.js';
import { checkerFor } from '../../contract/validation.js';
import { BOT_LEVELS } from '../../domain/engine/autoplay.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { countOf, optionsFrom, refuseFaults, rulesetNamed, USUAL_SEATS } from '../game-flags.js';
import { UsageError } from './usage-error.js';

export interface GameFlags {
  seats?: string;
  open?: string;
  bots?: string;
  seed?: string;
  option?: string[];
}

function seatsFrom({ seats: { min, max } }: Ruleset, flags: GameFlags): SeatRequest[] {
  const level = BOT_LEVELS.find((known) => known === (flags.bots ?? 'steady'));
  if (!level) throw new UsageError(`--bots must be one of: ${BOT_LEVELS.join(', ')}.`);

  const open = countOf('--open', flags.open ?? '0', 0, max - 1);
  const usual = Math.min(max, Math.max(min, USUAL_SEATS, open + 1));
  const count = flags.seats === undefined ? usual : countOf('--seats', flags.seats, min, max);
  if (open >= count) throw new UsageError('--open must be less than --seats, since one seat is yours.');

  return Array.from({ length: count }, (_, seat) => {
    if (seat === 0) return { kind: 'me' };
    return seat <= open ? { kind: 'open' } : { kind: 'bot', level };
  });
}

export function newGameFrom(rulesetId: string | undefined, flags: GameFlags): NewGame {
  const ruleset = rulesetNamed(rulesetId);
  const seats = seatsFrom(ruleset, flags);
  const options = optionsFrom({ ruleset, pack: ruleset.pack }, flags.option ?? [], seats.length);
  if (flags.seed !== undefined) refuseFaults(checkerFor(NewGame.properties.seed, '/seed')(flags.seed));
  return { ruleset: ruleset.id, seats, options, seed: flags.seed };
}
