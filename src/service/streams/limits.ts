/** Counts the streams that are open on this instance, and refuses those past a limit. */
import { LIMITS } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import type { Player } from '../../domain/match/model.js';

interface Quota {
  key: string;
  limit: number;
  who: string;
}

function quotasOf(player: Player | null, address: string): Quota[] {
  if (!player) return [{ key: `address ${address}`, limit: LIMITS.addressStreams, who: 'With no token, an address' }];
  const { accountId, key } = player;
  const account = { key: accountId, limit: LIMITS.accountStreams, who: 'A player, with its sub-players,' };
  if (key === null) return [account];
  return [{ key: `${accountId} ${key}`, limit: LIMITS.subPlayerStreams, who: 'A sub-player' }, account];
}

/** Returns a function that counts a new stream, and in turn returns the function to call when it closes. */
export function streamLimiter(): (player: Player | null, address: string) => () => void {
  const openCounts = new Map<string, number>();
  let total = 0;

  function count(quotas: Quota[], change: 1 | -1): void {
    total += change;
    for (const { key } of quotas) {
      const open = (openCounts.get(key) ?? 0) + change;
      if (open === 0) openCounts.delete(key);
      else openCounts.set(key, open);
    }
  }

  return (player, address) => {
    const quotas = quotasOf(player, address);
    const full = quotas.find(({ key, limit }) => (openCounts.get(key) ?? 0) >= limit);
    if (full)
      throw new Problem('rate-limited', `${full.who} may have at most ${full.limit} streams open. Close one first.`);
    if (total >= LIMITS.instanceStreams)
      throw new Problem('unavailable', `This server holds at most ${LIMITS.instanceStreams} streams. Try again later.`);
    count(quotas, 1);
    return () => count(quotas, -1);
  };
}
