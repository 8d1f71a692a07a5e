/**
 * Valid and nearly valid requests for every operation in the OpenAPI document. `FUZZ_SCALE` makes the run longer,
 * `FUZZ_SEED` makes it another, and `FUZZ_ONLY` is a pattern for the operations to try.
 */
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { LIMITS } from '../../src/contract/common.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { runOneDueGame } from '../../src/service/jobs/due-games.js';
import { useApi } from '../support/api.js';
import { checkReply, operations } from '../support/contract.js';
import { useSmtp } from '../support/mail.js';
import { exchange } from '../support/wire.js';
import { mutate, onTheWire, sweepOf } from './mutate.js';
import { FUZZ_SCALE, randomFor } from './random.js';
import { scenesOn } from './scenes.js';
import { validRequest } from './valid.js';

const ONLY = new RegExp(process.env.FUZZ_ONLY ?? '');
const MAX_TRIES = 60;
const ROUNDS = 2 * FUZZ_SCALE;
/** The percentage of the sweep to send. Its few invalid timestamps are always sent. */
const SWEPT = 3 * FUZZ_SCALE;

const logged = [];
const api = useApi({ mailer: useSmtp().mailer, log: createLog('error', { write: (line) => logged.push(line) }) });
const scenes = scenesOn(api);
const chosen = operations.filter(({ operationId }) => ONLY.test(operationId));

const faults = [];
let statuses = {};

/** Gives the status. What is wrong with the reply is noted, so that one run finds every fault. */
async function send(name, request, onReply = () => {}) {
  const sent = onTheWire(request);
  const reply = await exchange(api.url, sent);
  statuses[reply.status] = (statuses[reply.status] ?? 0) + 1;
  try {
    expect(reply.status, logged.splice(0).join()).not.toBe(500);
    checkReply(sent.method, sent.path, reply);
    await onReply(reply);
  } catch (error) {
    faults.push(
      `${name}: ${error.message} for ${JSON.stringify({ ...sent, bytes: sent.bytes?.toString().slice(0, 500) })}`,
    );
  }
  return reply.status;
}

async function attempt(operation, stream, mutations) {
  const name = `${operation.operationId} ${stream}`;
  const random = randomFor(name);
  const { onReply, ...scene } = await scenes.pick(operation, random);
  const request = validRequest(operation, { ...scene, random });
  for (let done = 0; done < mutations; done++) mutate(request, operation, random);
  return { request, status: await send(name, request, onReply) };
}

async function successOf(operation) {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { request, status } = await attempt(operation, `valid ${tries}`, 0);
    if (status < 300) return request;
  }
  return undefined;
}

describe('generated requests get no 500, and only replies in the contract', { timeout: 120_000 * FUZZ_SCALE }, () => {
  // A long run would use these up, and its later requests would be turned away untried.
  beforeAll(() => {
    const usual = { ...LIMITS };
    Object.assign(LIMITS, { playerImportsADay: Infinity, accountImportsADay: Infinity, hooks: Infinity });
    return () => Object.assign(LIMITS, usual);
  });

  // Starting the strong bot's thread takes seconds, so in a short run a hint is the first offer.
  beforeAll(() => {
    if (FUZZ_SCALE > 1) return;
    api.service.searchPool.search = async ({ state }, rules, seat) =>
      promptsOf(rules, state).find((prompt) => prompt.seat === seat).offers[0].action;
  });

  afterEach(() => {
    if (FUZZ_SCALE > 1) console.log('Replies by status:', statuses);
    statuses = {};
    expect([...faults.splice(0), ...logged.splice(0)]).toEqual([]);
    expect({}.polluted).toBeUndefined();
  });

  it('when each operation succeeds, and then has one field of its body changed', async () => {
    for (const operation of chosen) {
      const request = await successOf(operation);
      expect(request, `${operation.operationId} never succeeded`).toBeDefined();

      delete request.header['Idempotency-Key'];
      const random = randomFor(`${operation.operationId} sweep`);
      for (const { kind, name, make } of sweepOf(request))
        if (kind === 'time' || random.percent(SWEPT)) await send(`${operation.operationId} ${name}`, make());
    }
  });

  it('when any part of them is mutated at random', async () => {
    // A body has many more ways to be wrong than an address has.
    const turns = chosen.flatMap((operation) => Array(operation.requestBody?.required ? 5 : 1).fill(operation));

    for (let round = 0; round < ROUNDS; round++) {
      for (const [turn, operation] of turns.entries())
        await attempt(operation, `${round}.${turn}`, [1, 1, 2, 1, 0][(round + turn) % 5]);
      await runOneDueGame(api.service);
    }

    expect(statuses[400] / (ROUNDS * turns.length), 'Too few got past the schema').toBeLessThan(0.8);
  });
});
