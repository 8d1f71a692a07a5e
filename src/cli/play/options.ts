/** Parses and checks the command line of `turnkeep play`: which game to play, and where. */
import { PlayerName } from '../../contract/players.js';
import { checkerFor } from '../../contract/validation.js';
import { throwOnFaults } from '../game-flags.js';
import { UsageError } from '../usage-error.js';
import { isLink, type Link, parseLink } from './link.js';
import { type GameFlags, type Setup, setupFrom } from './new-game.js';

export interface Flags extends GameFlags {
  name?: string;
  server?: string;
  game?: string;
  invite?: string;
  watch?: boolean;
  list?: boolean;
  token?: string;
  registrationKey?: string;
}

/** A game that already exists on the server. */
export interface ExistingGame {
  gameId: string;
  invite?: string;
  watch: boolean;
}

export interface OnlineOptions {
  server: string;
  name?: string;
  token?: string;
  /** False if the token came from the environment, where a later run will find it too. */
  tokenIsFlag: boolean;
  registrationKey?: string;
  game: Setup | ExistingGame;
}

export type PlayOptions = OnlineOptions | { name?: string; game: Setup };

export interface ListOptions {
  server: string;
  token: string;
}

export const DEFAULT_NAME = 'Player';

const NEW_GAME_FLAGS: (keyof Flags)[] = ['seats', 'open', 'bots', 'pack', 'seed', 'option'];

function rejectFlags(flags: Flags, names: (keyof Flags)[], reason: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw new UsageError(`--${given.replace(/[A-Z]/g, '-$&').toLowerCase()} ${reason}.`);
}

function singleValue(what: string, values: (string | undefined)[]): string | undefined {
  const [first, second] = new Set(values.filter((value) => value !== undefined));
  if (second !== undefined) throw new UsageError(`Two ${what} are given: ${first} and ${second}.`);
  return first;
}

/** A link is accepted anywhere: as the argument, or after --server, --game or --invite. */
function linkFrom(argument: string | undefined, { server, game, invite }: Flags): Partial<Link> {
  const read = (field: keyof Link, text: string | undefined): Partial<Link> => {
    if (text?.trim() === '') throw new UsageError(`--${field === 'gameId' ? 'game' : field} must not be empty.`);
    if (text === undefined) return {};
    return field === 'server' || isLink(text) ? parseLink(text) : { [field]: text.trim() };
  };
  const parts = [read('server', server), read('gameId', game), read('invite', invite)];
  if (argument !== undefined && isLink(argument)) parts.push(parseLink(argument));

  const valuesOf = (field: keyof Link) => parts.map((part) => part[field]);
  return {
    server: singleValue('servers', valuesOf('server')),
    gameId: singleValue('games', valuesOf('gameId')),
    invite: singleValue('invites', valuesOf('invite')),
  };
}

function tokenFrom(flags: Flags, env: NodeJS.ProcessEnv): string | undefined {
  const token = (flags.token ?? (env.TURNKEEP_TOKEN || undefined))?.trim();
  if (token === undefined || /^[!-~]+$/.test(token)) return token;
  throw new UsageError(`${flags.token === undefined ? 'TURNKEEP_TOKEN' : '--token'} does not hold a token.`);
}

export function parseListOptions(argument: string | undefined, flags: Flags, env: NodeJS.ProcessEnv): ListOptions {
  const { server, gameId } = linkFrom(argument, flags);
  if (server === undefined) throw new UsageError('--list needs --server.');
  if (gameId !== undefined || (argument !== undefined && !isLink(argument)))
    throw new UsageError('--list takes no game.');
  rejectFlags(flags, [...NEW_GAME_FLAGS, 'invite', 'watch'], 'cannot be used with --list');
  const token = tokenFrom(flags, env);
  if (token === undefined) throw new UsageError('--list needs --token or TURNKEEP_TOKEN.');
  return { server, token };
}

export async function parsePlayOptions(
  argument: string | undefined,
  flags: Flags,
  env: NodeJS.ProcessEnv,
): Promise<PlayOptions> {
  const { name, registrationKey, watch = false } = flags;
  if (name !== undefined) throwOnFaults(checkerFor(PlayerName, '/name')(name));
  const { server, gameId, invite } = linkFrom(argument, flags);
  const rulesetId = argument !== undefined && isLink(argument) ? undefined : argument;

  if (server === undefined) {
    rejectFlags(flags, ['game', 'invite', 'watch', 'open', 'token', 'registrationKey'], 'needs --server');
    return { name, game: await setupFrom(rulesetId, flags) };
  }

  const connection = { server, name, registrationKey, token: tokenFrom(flags, env), tokenIsFlag: Boolean(flags.token) };
  if (gameId === undefined) {
    if (flags.game !== undefined) throw new UsageError(`${flags.game} is not a link to a game.`);
    rejectFlags(flags, ['invite', 'watch'], 'needs --game');
    return { ...connection, game: await setupFrom(rulesetId, flags) };
  }

  if (!/^[\w-]+$/.test(gameId)) throw new UsageError(`${gameId} is not a game's id.`);
  rejectFlags(flags, NEW_GAME_FLAGS, 'is only for a new game');
  return { ...connection, game: { gameId, invite, watch } };
}
