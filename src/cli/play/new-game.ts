/** Turns the flags that describe a new game into the API's request for one, checked as a server would check it. */
import type { Fault } from '../../contract/problems.js';
import { NewGame, type SeatRequest } from '../../contract/requests.js';
import { checkerFor, fromText } from '../../contract/validation.js';
import { catalog, findRuleset } from '../../domain/catalog.js';
import { BOT_LEVELS } from '../../domain/engine/autoplay.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { optionsFor } from '../../service/packs.js';
import { Problem } from '../../service/problem.js';
import { UsageError } from './usage-error.js';

export interface GameFlags {
  seats?: string;
  open?: string;
  bots?: string;
  seed?: string;
  option?: string[];
}

const USUAL_SEATS = 2;

/** `/seed` is at fault in `--seed`, and `/options/turnLimit` in `--option turnLimit`. */
export function refuseFaults(faults: Fault[]): void {
  const flagOf = (pointer: string) => pointer.replace(/^\/options\//, '/option ').replace('/', '--');
  if (faults.length > 0)
    throw new UsageError(faults.map(({ pointer, detail }) => `${flagOf(pointer)} ${detail}.`).join(' '));
}

function rulesetNamed(id: string | undefined): Ruleset {
  const ruleset = id === undefined ? catalog[0] : findRuleset(id.toLowerCase());
  if (ruleset) return ruleset;
  throw new UsageError(`There is no game called ${id}. Try: ${catalog.map((known) => known.id).join(', ')}.`);
}

function countOf(flag: string, text: string, least: number, most: number): number {
  const count = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (count >= least && count <= most) return count;
  throw new UsageError(`${flag} must be a whole number from ${least} to ${most}.`);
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

function optionsFrom(ruleset: Ruleset, pairs: string[], seats: number): object {
  const schema = ruleset.schemas.options;
  const entries = pairs.map((pair) => {
    const [, key, text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined) throw new UsageError(`--option takes key=value, not ${pair}.`);
    const isList = (schema.properties[key] as { type?: string } | undefined)?.type === 'array';
    return [key, isList ? text.split(/[\s,]+/).filter(Boolean) : text];
  });

  const given = fromText(schema, Object.fromEntries(entries));
  try {
    optionsFor({ ruleset, pack: ruleset.pack }, given, seats);
  } catch (error) {
    if (error instanceof Problem) refuseFaults(error.body.errors ?? []);
    throw error;
  }
  return given;
}

export function newGameFrom(rulesetId: string | undefined, flags: GameFlags): NewGame {
  const ruleset = rulesetNamed(rulesetId);
  const seats = seatsFrom(ruleset, flags);
  const options = optionsFrom(ruleset, flags.option ?? [], seats.length);
  if (flags.seed !== undefined) refuseFaults(checkerFor(NewGame.properties.seed, '/seed')(flags.seed));
  return { ruleset: ruleset.id, seats, options, seed: flags.seed };
}
