/** Storing a custom pack, and showing one. */
import { type NewPack, PACK_LIMITS, type PackInfo, type PackReceipt } from '../../contract/packs.js';
import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { packIdOf } from '../../domain/engine/pack-id.js';
import type { Player } from '../../domain/match/model.js';
import { inBody, invalidPack } from '../../packs/problem.js';
import { PackQuotaReached, uploadPack } from '../../persistence/packs.js';
import type { StoredKey } from '../../persistence/records.js';
import { earlierReceipt, keyToStore } from '../players/idempotency.js';
import { authenticate, type Caller } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { checkPackFor } from './pack-check.js';
import { builtInPacks, requirePack } from './rules.js';

/** Stores a pack that has been checked, counting it against the player's account. False if another request used the key first. */
export async function savePack(
  { database }: Service,
  player: Player,
  { ruleset, pack }: Rules,
  key: StoredKey | null,
): Promise<boolean> {
  const stored = { id: packIdOf(ruleset.id, pack), ruleset: ruleset.id, content: pack };
  const isBuiltIn = builtInPacks.some(({ id }) => id === stored.id);
  const quota = isBuiltIn ? null : { accountId: player.accountId, max: PACK_LIMITS.perAccount };
  return uploadPack(database, stored, quota, key).catch((error) => {
    if (!(error instanceof PackQuotaReached)) throw error;
    const detail = `An account may store ${PACK_LIMITS.perAccount} packs, and this one has. Those that it has stored still work.`;
    throw new Problem('forbidden', detail);
  });
}

export function storePack(service: Service, caller: Caller, { ruleset, pack }: NewPack): Promise<PackReceipt> {
  const body = { ruleset, pack: pack instanceof Buffer ? { bytes: sha256(pack.toString('latin1')) } : pack };
  const intent = { operation: 'store-pack', gameId: null, body };
  return retryOnConflict(async () => {
    const request = await authenticate(service, caller);
    const earlier = earlierReceipt(request, intent);
    if (earlier) return earlier as PackReceipt;

    const verdict = await checkPackFor(request.player.accountId, pack, ruleset);
    const { rules, warnings } = verdict;
    if (!rules) throw invalidPack(verdict);
    const receipt = {
      id: packIdOf(rules.ruleset.id, rules.pack),
      ruleset: rules.ruleset.id,
      warnings: warnings.map(inBody),
    };
    await storeIfNew(service, request.player);
    const key = keyToStore(service, caller, request.player, intent, receipt);
    return (await savePack(service, request.player, rules, key)) ? receipt : undefined;
  });
}

export async function readPack({ database }: Service, id: string): Promise<PackInfo> {
  const { ruleset, pack } = await requirePack(database, id);
  return {
    id,
    ruleset: ruleset.id,
    cards: ruleset.cardList(pack),
    guide: ruleset.explainer.guide(pack),
    pack: ruleset.withCardText(pack),
  };
}
