/** Real games for the benchmarks: two people who play as the steady bot would, worked out before any clock starts. */
import { randomUUID } from 'node:crypto';
import { findRuleset } from '../dist/domain/catalog.js';
import { automaticMove } from '../dist/domain/engine/autoplay.js';
import { sha256 } from '../dist/domain/engine/chance.js';
import { playMove, promptId, startMatch } from '../dist/domain/engine/match.js';
import { send } from './servers.js';

export const RULESETS = ['escape', 'dungeon'];
const SEATS = 2;
const ORDERS = { bot: null, reactions: 'auto' };
const PERSON = { ...ORDERS, standIn: 'autopilot' };

/** Every move of one whole game. The server makes those `by` standing orders itself. */
function scriptOf(rules, seed) {
  const secret = sha256(seed);
  let { match } = startMatch(rules, rules.ruleset.defaults, SEATS, secret);
  const moves = [];
  while (!match.state.outcome) {
    const move = automaticMove(rules, match, secret, () => ORDERS) ?? automaticMove(rules, match, secret, () => PERSON);
    moves.push({ ...move, prompt: promptId(match, move.seat) });
    ({ match } = playMove(rules, match, secret, move.seat, move.action));
  }
  return { rules, seed, secret, moves, requests: moves.filter(({ by }) => by !== 'orders') };
}

export function scriptsOf(id, count) {
  const ruleset = findRuleset(id);
  const rules = { ruleset, pack: ruleset.pack };
  return Array.from({ length: count }, (_, number) => scriptOf(rules, `bench-${number}`));
}

/** Plays a script in the engine alone, and gives the number of moves. */
export function replay({ rules, secret, moves }) {
  let { match } = startMatch(rules, rules.ruleset.defaults, SEATS, secret);
  for (const { seat, action } of moves) ({ match } = playMove(rules, match, secret, seat, action));
  if (!match.state.outcome) throw new Error('A replay did not finish');
  return moves.length;
}

export async function register(url) {
  const { id, token } = await send(`${url}/v1/players`, {}, { name: 'Bench' });
  return { id, headers: { authorization: `Bearer ${token}` } };
}

export const twoPlayers = async (url) => [await register(url), await register(url)];

/** Starts a script's game. Gives a function for each of its requests, to be called in order. */
export async function startGame(url, players, { rules, seed, requests }) {
  const post = (seat, path, body) =>
    send(`${url}/v1/games${path}`, { ...players[seat].headers, 'idempotency-key': randomUUID() }, body);
  const { id, invite } = await post(0, '', {
    ruleset: rules.ruleset.id,
    seats: [{ kind: 'me' }, { kind: 'open' }],
    seed,
  });
  await post(1, `/${id}/join`, { invite });
  return requests.map(
    ({ seat, action, prompt }) =>
      () =>
        post(seat, `/${id}/actions`, { action, prompt }),
  );
}

/** A table at which one game follows another. `prepare` starts the next game when one is needed. */
export async function endlessTable(url, scripts, number) {
  const players = await twoPlayers(url);
  let [left, played] = [[], 0];
  return {
    async prepare() {
      if (left.length === 0) left = await startGame(url, players, scripts[(number + played++) % scripts.length]);
    },
    step: () => left.shift()(),
  };
}
