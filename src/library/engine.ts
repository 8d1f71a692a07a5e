/** `turnkeep/engine`: the referee with no server. What it exports is a promise, so its types name nothing inside. */
import { randomBytes } from 'node:crypto';
import type { components } from '../../openapi/schema.js';
import { catalog } from '../domain/catalog.js';
import { automaticMove, BOT_LEVELS } from '../domain/engine/autoplay.js';
import { sha256 } from '../domain/engine/chance.js';
import { meanings } from '../domain/engine/commands.js';
import { copyJson } from '../domain/engine/json.js';
import { positionOf, promptsOf, waitingOn } from '../domain/engine/kernel.js';
import { tell } from '../domain/engine/narrate.js';
import { firstSnapshot, playMove } from '../domain/engine/snapshot.js';
import { wordsOf } from '../domain/engine/words.js';
import { listed } from '../domain/shared/phrases.js';
import { boardLines, fitted } from '../render/text.js';
import { checkedSetUp, opened, stored } from './saved-game.js';

type Schemas = components['schemas'];
export type Action = Schemas['Action'];
export type View = Exclude<Schemas['View'], { type: 'empty' }>;
export type BotLevel = Schemas['BotLevel'];

export interface SetUp {
  ruleset: string;
  /** A name for each seat. */
  names: string[];
  options?: Schemas['Options'] | undefined;
  /** The text of a pack file, or its parsed contents. The built-in pack unless told. */
  pack?: string | object | undefined;
  /** The same seed and moves give the same game, here and on a server. Random unless told. */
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
  legal: { action: Action; command: string; label: string }[];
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

export function startGame(setUp: SetUp): Game {
  const { rules, options } = checkedSetUp(setUp);
  const seed = setUp.seed === undefined ? randomBytes(32).toString('hex') : sha256(setUp.seed);
  return stored(rules, [...setUp.names], seed, firstSnapshot(rules, options, setUp.names.length, seed));
}

/** With a seat of null, what a spectator sees. */
export function look(game: Game, seat: number | null): Sight {
  const { rules, match, events, nameOf } = opened(game, seat);
  const { outcome } = match.state;
  const prompts = promptsOf(rules, match.state);
  const prompt = prompts.find((candidate) => candidate.seat === seat);
  // A copy, so that nothing done to it can reach the game.
  return copyJson({
    version: match.version,
    waitingOn: waitingOn(prompts),
    prompt: prompt ? { text: prompt.text(nameOf), blocking: prompt.blocking } : null,
    legal: (prompt?.offers ?? []).map(({ action, say }) => {
      const { command, label } = say(nameOf);
      return { action: action as Action, command, label };
    }),
    view: rules.ruleset.view(positionOf(rules, match.state), seat) as View,
    events: events.map((event) => {
      const told = tell(rules, event, seat, nameOf);
      const { type, ...data } = told.data;
      return { type, text: told.text, data };
    }),
    result: outcome && { winners: outcome.winners, summary: tell(rules, outcome.event, null, nameOf).text },
  });
}

export function textBoard(game: Game, seat: number | null): string {
  const { rules, match, nameOf } = opened(game, seat);
  return fitted(boardLines(rules.ruleset.view(positionOf(rules, match.state), seat), rules.pack, nameOf));
}

/** Gives the game after one move: an action from `legal`, or a typed command. Throws a `Refusal`. */
export function play(game: Game, seat: number, move: Action | string): Game {
  const { rules, match, seed, nameOf } = opened(game, seat);
  const prompts = promptsOf(rules, match.state);
  const prompt = prompts.find((candidate) => candidate.seat === seat);
  const choices = () => (prompt?.offers ?? []).map(({ action, say }) => ({ action, ...say(nameOf) }));
  const commands = (list: { command: string }[]) => list.map(({ command }) => command).join(', ');

  const meant = typeof move === 'string' ? meanings(move, choices()) : [{ action: move, command: '' }];
  if (meant.length > 1) throw new Refusal('ambiguous-command', `That could mean: ${commands(meant)}.`);
  const played = playMove(rules, match, seed, seat, meant[0]?.action);
  if (!('refused' in played)) return stored(rules, game.names, seed, played);

  const reason = (typeof move === 'string' && prompt?.explain?.(wordsOf(move))) || 'That is not on offer now.';
  const messages = {
    'game-over': 'The game is over.',
    'not-your-turn': `The game is waiting on ${listed(waitingOn(prompts).map(nameOf))}.`,
    'illegal-action': `${reason} You can: ${commands(choices())}.`,
  };
  throw new Refusal(played.refused, messages[played.refused]);
}

/** What a bot would do for a seat, knowing only what that seat knows. Nothing if the game is not waiting on it. */
export function botAction(game: Game, seat: number, level: BotLevel = 'steady'): Action | undefined {
  if (!BOT_LEVELS.includes(level)) throw new RangeError(`A bot's level must be one of: ${BOT_LEVELS.join(', ')}.`);
  const { rules, match, seed } = opened(game, seat);
  const move = automaticMove(rules, match, seed, (asked) => ({ bot: asked === seat ? level : null, reactions: 'ask' }));
  return move && (copyJson(move.action) as Action);
}
