/** Verifies a record as `turnkeep verify` does. */
import { verifyRecord } from '../../src/domain/match/replay/verify.js';
import { runToEnd } from '../../src/domain/match/task.js';
import { rulesInRecord } from '../../src/packs/record.js';

/** Resolves to the last snapshot. */
export const verified = async (record) => runToEnd(verifyRecord(record, await rulesInRecord(record)));

export const faultIn = (record) =>
  verified(record).then(
    () => 'none',
    ({ body }) => `${body.code}: ${body.detail}`,
  );

export function altered(record, alter) {
  const copy = structuredClone(record);
  alter(copy);
  return copy;
}
