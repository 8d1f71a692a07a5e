/** Turns the flags that describe a new game into the API's request for one, checked as a server would check it. */
import { NewGame, type SeatRequest } from '../../contract/requests.js';
import { checkerFor } from '../../contract/validation.js';
import { BOT_LEVELS } from '../../domain/engine/autoplay.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { packIdOf } from '../../domain/engine/pack-id.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { DEFAULT_SEATS, optionsFrom, parseCount, rulesetNamed, throwOnFaults } from '../game-flags.js';
import { readPackFile } from '../pack/read.js';
import { UsageError } from '../usage-error.js';

export interface GameFlags {
  seats?: string;
  open?: string;
  bots?: string;
  pack?: string;
  seed?: string;
  option?: string[];
}

export interface Setup {
  /** Has a `pack` only if --pack was given. */
  request: NewGame;
  rules: Rules;
}

async function rulesFrom(rulesetId: string | undefined, file: string | undefined): Promise<Rules> {
  const ruleset = rulesetNamed(rulesetId);
  if (file === undefined) return { ruleset, pack: ruleset.pack };
  if (file === '' || file === '-') throw new UsageError('--pack must name a file. Standard input is for your moves.');
  return readPackFile(file, rulesetId === undefined ? undefined : ruleset);
}

function seatsFrom({ seats: { min, max } }: Ruleset, flags: GameFlags): SeatRequest[] {
  const level = BOT_LEVELS.find((known) => known === (flags.bots ?? 'steady'));
  if (!level) throw new UsageError(`--bots must be one of: ${BOT_LEVELS.join(', ')}.`);

  const open = parseCount('--open', flags.open ?? '0', 0, max - 1);
  const defaultCount = Math.min(max, Math.max(min, DEFAULT_SEATS, open + 1));
  const count = flags.seats === undefined ? defaultCount : parseCount('--seats', flags.seats, min, max);
  if (open >= count) throw new UsageError('--open must be less than --seats, since one seat is yours.');

  return Array.from({ length: count }, (_, seat) => {
    if (seat === 0) return { kind: 'me' };
    return seat <= open ? { kind: 'open' } : { kind: 'bot', level };
  });
}

export async function setupFrom(rulesetId: string | undefined, flags: GameFlags): Promise<Setup> {
  const rules = await rulesFrom(rulesetId, flags.pack);
  const { ruleset } = rules;
  const seats = seatsFrom(ruleset, flags);
  const options = optionsFrom(rules, flags.option ?? [], seats.length);
  if (flags.seed !== undefined) throwOnFaults(checkerFor(NewGame.properties.seed, '/seed')(flags.seed));
  const pack = flags.pack && packIdOf(ruleset.id, rules.pack);
  return { request: { ruleset: ruleset.id, seats, options, seed: flags.seed, pack }, rules };
}
