/** Idempotency keys: recognizing a retried request, and what to store so that a retry can be answered. */
import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import { canonicalJson } from '../../domain/engine/json.js';
import type { Player } from '../../domain/match/model.js';
import type { StoredKey } from '../../persistence/records.js';
import type { Service } from '../service.js';
import type { Caller, RequestContext } from './request-context.js';

/** What a request asks for. Two with the same idempotency key must agree on all of it. */
export interface Intent {
  operation: string;
  gameId: string | null;
  body: object;
}

const fingerprintOf = (intent: Intent) => sha256(canonicalJson(intent));
export const keyReused = () =>
  new Problem('idempotency-key-reused', 'This Idempotency-Key was already used for a different request.');

/** The receipt of the first request, if this one is a retry. */
export function earlierReceipt({ earlier }: RequestContext, intent: Intent): object | undefined {
  if (earlier && earlier.fingerprint !== fingerprintOf(intent)) throw keyReused();
  return earlier?.receipt;
}

export function keyToStore(
  service: Service,
  caller: Caller,
  player: Player,
  intent: Intent,
  receipt: object,
): StoredKey | null {
  if (caller.idempotencyKey === null) return null;
  return {
    playerId: player.id,
    key: caller.idempotencyKey,
    fingerprint: fingerprintOf(intent),
    receipt,
    createdAt: service.now(),
  };
}
