/** Works out from the command line what is to be played and where, before anything is started. */
import { PlayerName } from '../../contract/players.js';
import { checkerFor } from '../../contract/validation.js';
import { refuseFaults } from '../game-flags.js';
import { UsageError } from '../usage-error.js';
import { isLink, type Link, readLink } from './link.js';
import { type GameFlags, type Setup, setupFrom } from './new-game.js';

export interface Flags extends GameFlags {
  name?: string;
  server?: string;
  game?: string;
  invite?: string;
  watch?: boolean;
  token?: string;
  registrationKey?: string;
}

/** A game that is on the server already. */
export interface Visit {
  gameId: string;
  invite?: string;
  watch: boolean;
}

export interface OnlinePlan {
  server: string;
  name?: string;
  token?: string;
  /** False if the token is the environment's, which a later run finds by itself. */
  tokenIsFlag: boolean;
  registrationKey?: string;
  game: Setup | Visit;
}

export type Plan = OnlinePlan | { name?: string; game: Setup };

export const USUAL_NAME = 'Player';

function refuseFlags(flags: Flags, names: (keyof Flags)[], reason: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw new UsageError(`--${given.replace(/[A-Z]/g, '-$&').toLowerCase()} ${reason}.`);
}

function agreed(what: string, values: (string | undefined)[]): string | undefined {
  const [first, second] = new Set(values.filter((value) => value !== undefined));
  if (second !== undefined) throw new UsageError(`Two ${what} are given: ${first} and ${second}.`);
  return first;
}

/** A link is taken wherever it is pasted: as the argument, or after --server, --game or --invite. */
function placeFrom(argument: string | undefined, { server, game, invite }: Flags): Partial<Link> {
  const read = (field: keyof Link, text: string | undefined): Partial<Link> => {
    if (text?.trim() === '') throw new UsageError(`--${field === 'gameId' ? 'game' : field} must not be empty.`);
    if (text === undefined) return {};
    return field === 'server' || isLink(text) ? readLink(text) : { [field]: text.trim() };
  };
  const parts = [read('server', server), read('gameId', game), read('invite', invite)];
  if (argument !== undefined && isLink(argument)) parts.push(readLink(argument));

  const valuesOf = (field: keyof Link) => parts.map((part) => part[field]);
  return {
    server: agreed('servers', valuesOf('server')),
    gameId: agreed('games', valuesOf('gameId')),
    invite: agreed('invites', valuesOf('invite')),
  };
}

function tokenFrom(flags: Flags, env: NodeJS.ProcessEnv): string | undefined {
  const token = (flags.token ?? (env.TURNKEEP_TOKEN || undefined))?.trim();
  if (token === undefined || /^[!-~]+$/.test(token)) return token;
  throw new UsageError(`${flags.token === undefined ? 'TURNKEEP_TOKEN' : '--token'} does not hold a token.`);
}

export async function planFrom(argument: string | undefined, flags: Flags, env: NodeJS.ProcessEnv): Promise<Plan> {
  const { name, registrationKey, watch = false } = flags;
  if (name !== undefined) refuseFaults(checkerFor(PlayerName, '/name')(name));
  const { server, gameId, invite } = placeFrom(argument, flags);
  const rulesetId = argument !== undefined && isLink(argument) ? undefined : argument;

  if (server === undefined) {
    refuseFlags(flags, ['game', 'invite', 'watch', 'open', 'token', 'registrationKey'], 'needs --server');
    return { name, game: await setupFrom(rulesetId, flags) };
  }

  const caller = { server, name, registrationKey, token: tokenFrom(flags, env), tokenIsFlag: Boolean(flags.token) };
  if (gameId === undefined) {
    if (flags.game !== undefined) throw new UsageError(`${flags.game} is not a link to a game.`);
    refuseFlags(flags, ['invite', 'watch'], 'needs --game');
    return { ...caller, game: await setupFrom(rulesetId, flags) };
  }

  if (!/^[\w-]+$/.test(gameId)) throw new UsageError(`${gameId} is not a game's id.`);
  refuseFlags(flags, ['seats', 'open', 'bots', 'pack', 'seed', 'option'], 'is only for a new game');
  return { ...caller, game: { gameId, invite, watch } };
}
