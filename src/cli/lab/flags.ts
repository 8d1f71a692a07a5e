/** Builds and validates the lab's experiment from the command line, before any game is started. */
import { availableParallelism } from 'node:os';
import { NewGame } from '../../contract/requests.js';
import { checkerFor } from '../../contract/validation.js';
import { BOT_LEVELS } from '../../domain/engine/autoplay.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import type { Experiment, LabelledPack, LabPlayer } from '../../lab/experiment.js';
import { DEFAULT_SEATS, optionsFrom, parseCount, rulesetNamed, throwOnFaults } from '../game-flags.js';
import { readPackFile } from '../pack/read.js';
import { UsageError } from '../usage-error.js';

export interface Flags {
  games?: string;
  seats?: string;
  bots?: string;
  rotate?: boolean;
  byPost?: boolean;
  pack?: string;
  against?: string;
  seed?: string;
  option?: string[];
  threads?: string;
  json?: boolean;
  report?: string;
}

const DEFAULTS = { games: '1000', bots: 'steady', seed: 'lab' };
const MAX = { games: 100_000_000, threads: 256 };

function levelNamed(text: string, { byPost }: Flags): LabPlayer {
  const name = text.trim().toLowerCase();
  const levels: LabPlayer[] = byPost ? ['planner', ...BOT_LEVELS] : [...BOT_LEVELS];
  const level = levels.find((known) => known === name);
  if (level) return level;
  if (name === 'planner') throw new UsageError('--bots planner needs --by-post.');
  throw new UsageError(`--bots has no level called "${text}". Try: ${levels.join(', ')}.`);
}

function botsFrom({ name, seats: { min, max } }: Ruleset, flags: Flags): LabPlayer[] {
  const levels = (flags.bots ?? (flags.byPost ? 'planner' : DEFAULTS.bots))
    .split(',')
    .map((text) => levelNamed(text, flags));
  const seats = flags.seats === undefined ? undefined : parseCount('--seats', flags.seats, min, max);
  if (levels.length === 1) return Array.from({ length: seats ?? Math.max(min, DEFAULT_SEATS) }, () => levels).flat();

  if (seats !== undefined && seats !== levels.length)
    throw new UsageError(
      `--bots names ${levels.length} levels, but --seats is ${seats}. Give one level, or one for each seat.`,
    );
  if (levels.length < min || levels.length > max)
    throw new UsageError(`--bots names ${levels.length} levels, but ${name} has from ${min} to ${max} seats.`);
  return levels;
}

async function readLabelledPack(ruleset: Ruleset, file: string | undefined): Promise<LabelledPack> {
  if (file === undefined) return { pack: ruleset.pack, label: 'the built-in pack' };
  return { pack: (await readPackFile(file, ruleset)).pack, label: file === '-' ? 'the piped pack' : file };
}

export function threadsFrom({ threads }: Flags): number {
  return threads === undefined ? availableParallelism() : parseCount('--threads', threads, 1, MAX.threads);
}

export async function experimentFrom(game: string, flags: Flags): Promise<Experiment> {
  const { seed = DEFAULTS.seed, rotate = false, option = [] } = flags;
  const ruleset = rulesetNamed(game);
  const games = parseCount('--games', flags.games ?? DEFAULTS.games, 1, MAX.games);
  const bots = botsFrom(ruleset, flags);
  throwOnFaults(checkerFor(NewGame.properties.seed, '/seed')(seed));
  const empty = (['pack', 'against', 'report'] as const).find((flag) => flags[flag] === '');
  if (empty) throw new UsageError(`--${empty} needs the name of a file.`);
  if (flags.pack === '-' && flags.against === '-')
    throw new UsageError('Only one of --pack and --against can read standard input.');

  const main = await readLabelledPack(ruleset, flags.pack);
  const against = flags.against === undefined ? undefined : await readLabelledPack(ruleset, flags.against);
  const optionsWith = ({ pack }: LabelledPack) => optionsFrom({ ruleset, pack }, option, bots.length);
  const options = { ...ruleset.defaults, ...optionsWith(main) };
  // An option can name something that only one of the packs has.
  if (against) optionsWith(against);
  return {
    ruleset: ruleset.id,
    ...main,
    against,
    options,
    games,
    bots,
    rotate,
    seed,
    ...(flags.byPost && { byPost: true }),
  };
}
