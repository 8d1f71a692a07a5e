/** `turnkeep/engine`: the referee with no server. These exports are the stable public API, so their types refer to no internal ones. */

import { randomBytes } from 'node:crypto';
import type { components } from '../../openapi/schema.js';
import { Problem } from '../contract/problem-error.js';
import { catalog } from '../domain/catalog.js';
import { automaticMove, BOT_LEVELS, type Driver } from '../domain/engine/autoplay.js';
import { sha256 } from '../domain/engine/chance.js';
import { copyJson } from '../domain/engine/json.js';
import { firstSnapshot } from '../domain/engine/snapshot.js';
import { dealtFor } from '../domain/match/dealt-position.js';
import { presentRuleEvent, resultOf } from '../domain/match/events.js';
import { playText } from '../domain/match/play-text.js';
import {
  type Answer,
  awaitedSeats,
  piecesFor,
  playAnswer,
  presentPosition,
  viewOf,
} from '../domain/match/situation.js';
import { boardLines, fitted } from '../render/text.js';
import { checkedSetUp, loadPosition, loadSaved, toSaved } from './saved-game.js';

type Schemas = components['schemas'];
export type Action = Schemas['Action'];
export type View = Exclude<Schemas['View'], { type: 'empty' }>;
export type BotLevel = Schemas['BotLevel'];

export interface SetUp {
  ruleset: string;
  /** A name for each seat. */
  names: string[];
  options?: Schemas['Options'] | undefined;
  /** The text of a pack file, or its parsed contents. Default: the built-in pack. */
  pack?: string | object | undefined;
  /** The same seed and moves give the same game, here and on a server. Default: random. */
  seed?: string | undefined;
}

/** Plain JSON that no function changes. It holds every secret. */
export interface Game {
  readonly ruleset: string;
  readonly names: readonly string[];
  /** Store it, but do not read it: its shape may change. Later releases will still open it. */
  readonly saved: unknown;
}

/** What one seat, or a spectator, may know. */
export interface Sight {
  version: number;
  waitingOn: number[];
  prompt: { text: string; blocking: boolean } | null;
  legal: Schemas['LegalAction'][];
  /** Everything on the table that can be looked up. */
  pieces: Schemas['Piece'][];
  view: View;
  /** What the last move, or the set-up, did. */
  events: { type: string; text: string; data: object }[];
  result: { winners: number[]; summary: string } | null;
}

export type RefusalCode = 'game-over' | 'not-your-turn' | 'illegal-action' | 'ambiguous-command';

/** A move that the rules do not allow. The message is fit to show to a player. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export const rulesets: readonly { id: string; name: string; seats: { min: number; max: number } }[] = catalog.map(
  ({ id, name, seats }) => ({ id, name, seats: { ...seats } }),
);

const seedFrom = (text?: string) => (text === undefined ? randomBytes(32).toString('hex') : sha256(text));

export function startGame(setUp: SetUp): Game {
  const { rules, options } = checkedSetUp(setUp);
  const seed = seedFrom(setUp.seed);
  return toSaved(rules, [...setUp.names], seed, firstSnapshot(rules, options, setUp.names.length, seed));
}

/**
 * A whole game that fits all that a seat knows, from the reply of `GET /v1/games/{id}/position`. Each seed deals the
 * hidden cards and the coming rolls differently. Default seed: random.
 */
export function dealGame(position: Schemas['Position'], seed?: string): Game {
  const { rules, state } = loadPosition(position);
  const { names, version, you } = position;
  const ownSeed = seedFrom(seed);
  const snapshot = {
    state: dealtFor(rules, state, you, ownSeed),
    version,
    draws: 1,
    askedAt: names.map(() => version),
  };
  return toSaved(rules, [...names], ownSeed, { snapshot, events: [], drawn: [] });
}

/** With a seat of null, what a spectator sees. */
export function look(game: Game, seat: number | null): Sight {
  const { situation, events } = loadSaved(game, seat);
  const { rules, snapshot, nameOf } = situation;
  const { prompt, legal, view } = presentPosition(situation, seat);
  // A copy, so that changing it cannot affect the game.
  return copyJson({
    version: snapshot.version,
    waitingOn: awaitedSeats(situation),
    prompt: prompt && { text: prompt.text, blocking: prompt.blocking },
    legal: legal as Sight['legal'],
    pieces: piecesFor(situation, seat),
    view: view as View,
    events: events.map((event) => presentRuleEvent(rules, event, seat, nameOf)),
    result: resultOf(rules, snapshot.state, game.names.length, nameOf),
  });
}

export function textBoard(game: Game, seat: number | null): string {
  const { situation } = loadSaved(game, seat);
  return fitted(boardLines(viewOf(situation, seat), situation.rules.pack, situation.nameOf));
}

/** A caller in plain JavaScript can pass anything. What is not an action is refused like an empty command. */
function answerFrom(move: Action): Answer {
  return typeof move?.type === 'string' ? { action: move } : { command: '' };
}

/** Returns the game after an action from `legal`, or after typed commands. Throws a `Refusal` if any of them is refused. */
export function play(game: Game, seat: number, move: Action | string): Game {
  const { situation, seed } = loadSaved(game, seat);
  try {
    const played =
      typeof move === 'string'
        ? playText(situation, seed, seat, move)
        : playAnswer(situation, seed, seat, answerFrom(move)).played;
    return toSaved(situation.rules, game.names, seed, played);
  } catch (error) {
    throw error instanceof Problem ? new Refusal(error.body.code as RefusalCode, error.body.detail) : error;
  }
}

/** What a bot would do for a seat, knowing only what that seat knows. Undefined if the game is not waiting on it. */
export function botAction(game: Game, seat: number, level: BotLevel = 'steady'): Action | undefined {
  if (!BOT_LEVELS.includes(level)) throw new RangeError(`A bot's level must be one of: ${BOT_LEVELS.join(', ')}.`);
  const { situation, seed } = loadSaved(game, seat);
  const driverOf = (asked: number): Driver => ({ bot: asked === seat ? level : null, reactions: 'ask' });
  const move = automaticMove(situation.rules, situation.snapshot, seed, driverOf);
  return move && (copyJson(move.action) as Action);
}
