/** Checks packs for the server on another thread, since a faulty file within the limits can take a second. */

import type { Verdict } from '../../packs/check.js';
import type { Report, Submission } from '../../threads/pack-worker.js';
import { threadPool } from '../../threads/pool.js';
import { perAccountQueue } from '../players/account-queue.js';
import { rulesetNamed } from './rules.js';

const QUEUE_LIMITS = { each: 8, all: 32 };

/** One for the process. An idle thread does not keep the process alive, so there is nothing to close. */
const pool = threadPool<Submission, Report>('threads/pack-worker', 1);
const enqueue = perAccountQueue(QUEUE_LIMITS, 'checks of packs');

export async function checkPackFor(accountId: string, written: unknown, rulesetId?: string): Promise<Verdict> {
  const { sound, ...rest } = await enqueue(accountId, () => pool.run({ written, rulesetId }));
  return { ...rest, ...(sound && { rules: { ruleset: rulesetNamed(sound.rulesetId), pack: sound.pack } }) };
}
