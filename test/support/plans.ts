/** Calls to the plan routes, for tests. */
import { expect } from 'vitest';

const pathOf = ({ id }) => `/v1/games/${id}/plan`;

export const tryPlan = (player, game, body, headers) =>
  player.send('put', pathOf(game), typeof body === 'string' ? { command: body } : body, headers);

export async function setPlan(player, game, body, headers) {
  const reply = await tryPlan(player, game, body, headers);
  expect(reply.status, reply.text).toBe(200);
  return reply.body;
}

export const readPlan = async (player, game) => (await player.get(pathOf(game))).body;
export const dropPlan = (player, game) => player.send('delete', pathOf(game));
export const commandsOf = ({ steps }) => steps.map(({ command }) => command);

/** A whole turn of Escape! in which a gang stands still. */
export const STAY = ['stay with brute', 'stay with scavenger', 'stay with sprinter'];
