/** Real games for the benchmarks: two people who play as the steady bot would. Moves are computed before timing starts. */
import { randomUUID } from 'node:crypto';
import { required } from '../scripts/support/required.js';
import type { ActionResult } from '../src/contract/events.js';
import type { Game } from '../src/contract/games.js';
import type { Credentials } from '../src/contract/players.js';
import type { AutomaticMove, Driver } from '../src/domain/engine/autoplay.js';
import { sha256 } from '../src/domain/engine/chance.js';
import type { Rules } from '../src/domain/engine/kernel.js';
import type { Seat } from '../src/domain/engine/ruleset.js';
import type { Snapshot } from '../src/domain/engine/snapshot.js';
import { type Headers, send } from './http.js';
import type { Table } from './load.js';
import type { Engine } from './releases.js';

export const RULESETS = ['escape', 'dungeon'];
const SEATS = 2;
const ORDERS: Driver = { bot: null, reactions: 'auto' };
const PERSON: Driver = { ...ORDERS, standIn: 'autopilot' };

type ScriptedMove = AutomaticMove & { prompt: string };

/** Every move of one whole game. */
export interface Script {
  engine: Engine;
  rules: Rules;
  /** The seed as a request gives it, and as the engine uses it. */
  seed: string;
  hashedSeed: string;
  moves: ScriptedMove[];
  /** The moves that a client sends. The server makes the others, by standing orders. */
  requests: ScriptedMove[];
}

export interface Player {
  id: string;
  headers: Headers;
}

function afterMove(
  engine: Engine,
  rules: Rules,
  snapshot: Snapshot,
  seed: string,
  { seat, action }: AutomaticMove,
): Snapshot {
  const played = engine.playMove(rules, snapshot, seed, seat, action);
  if ('refused' in played) throw new Error(`A scripted move was refused: ${played.refused}`);
  return played.snapshot;
}

function scriptOf(engine: Engine, rules: Rules, seed: string): Script {
  const { automaticMove, firstSnapshot, promptId } = engine;
  const hashedSeed = sha256(seed);
  let { snapshot } = firstSnapshot(rules, rules.ruleset.defaults, SEATS, hashedSeed);
  const moveBy = (driver: Driver) => automaticMove(rules, snapshot, hashedSeed, () => driver);
  const moves: ScriptedMove[] = [];
  while (!snapshot.state.outcome) {
    const move = required(moveBy(ORDERS) ?? moveBy(PERSON), 'a move');
    moves.push({ ...move, prompt: promptId(snapshot, move.seat) });
    snapshot = afterMove(engine, rules, snapshot, hashedSeed, move);
  }
  return { engine, rules, seed, hashedSeed, moves, requests: moves.filter(({ by }) => by !== 'orders') };
}

export function scriptsOf(engine: Engine, id: string, count: number): Script[] {
  const ruleset = required(engine.findRuleset(id), `a ruleset called ${id}`);
  const rules = { ruleset, pack: ruleset.pack };
  return Array.from({ length: count }, (_, number) => scriptOf(engine, rules, `bench-${number}`));
}

/** The item at `index`, wrapping round at the end of the list. */
export function cycle<Item>(items: Item[], index: number): Item {
  return required(items[index % items.length], 'an item in an empty list');
}

/** Plays a script in the engine alone, and returns the number of moves. */
export function replay({ engine, rules, hashedSeed, moves }: Script): number {
  let { snapshot } = engine.firstSnapshot(rules, rules.ruleset.defaults, SEATS, hashedSeed);
  for (const move of moves) snapshot = afterMove(engine, rules, snapshot, hashedSeed, move);
  if (!snapshot.state.outcome) throw new Error('A replay did not finish');
  return moves.length;
}

export async function register(url: string): Promise<Player> {
  const { id, token } = await send<Credentials>(`${url}/v1/players`, {}, { name: 'Bench' });
  return { id, headers: { authorization: `Bearer ${token}` } };
}

export const twoPlayers = async (url: string): Promise<Player[]> => [await register(url), await register(url)];

/** Starts a script's game, with any more fields for its creation. Its steps are the requests, to be called in order. */
export async function startGame(url: string, players: Player[], { rules, seed, requests }: Script, settings = {}) {
  const post = <Reply>(seat: Seat, path: string, body: object) =>
    send<Reply>(`${url}/v1/games${path}`, { ...players[seat]?.headers, 'idempotency-key': randomUUID() }, body);
  const seats = [{ kind: 'me' }, { kind: 'open' }];
  const { id, invite } = await post<Game>(0, '', { ruleset: rules.ruleset.id, seats, seed, ...settings });
  await post(1, `/${id}/join`, { invite });
  const steps = requests.map(
    ({ seat, action, prompt }) =>
      () =>
        post<ActionResult>(seat, `/${id}/actions`, { action, prompt }),
  );
  return { id, steps };
}

/** Plays the first `count` requests of a script, or all of them. Returns the game's id. */
export async function playScript(url: string, players: Player[], script: Script, count?: number): Promise<string> {
  const { id, steps } = await startGame(url, players, script);
  for (const step of steps.slice(0, count)) await step();
  return id;
}

/** A table at which one game follows another. `prepare` starts the next game when one is needed. */
export async function endlessTable(url: string, scripts: Script[], number: number, settings = {}) {
  const players = await twoPlayers(url);
  let remaining: Table['step'][] = [];
  let gamesStarted = 0;
  return {
    players,
    async prepare() {
      if (remaining.length > 0) return;
      remaining = (await startGame(url, players, cycle(scripts, number + gamesStarted++), settings)).steps;
    },
    step: () => required(remaining.shift(), 'a prepared request')(),
  };
}
