/** Counts the streams that are open on this instance, and refuses those past a limit. */
import { LIMITS } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import type { Player } from '../../domain/match/model.js';

interface Share {
  key: string;
  most: number;
  who: string;
}

function sharesOf(player: Player | null, address: string): Share[] {
  if (!player) return [{ key: `address ${address}`, most: LIMITS.addressStreams, who: 'With no token, an address' }];
  const { accountId, key } = player;
  const account = { key: accountId, most: LIMITS.accountStreams, who: 'A player, with its sub-players,' };
  if (key === null) return [account];
  return [{ key: `${accountId} ${key}`, most: LIMITS.subPlayerStreams, who: 'A sub-player' }, account];
}

/** Gives a function that takes a place for a stream, and in turn gives the function that frees it. */
export function streamPlaces(): (player: Player | null, address: string) => () => void {
  const taken = new Map<string, number>();
  let total = 0;

  function count(shares: Share[], change: 1 | -1): void {
    total += change;
    for (const { key } of shares) {
      const now = (taken.get(key) ?? 0) + change;
      if (now === 0) taken.delete(key);
      else taken.set(key, now);
    }
  }

  return (player, address) => {
    const shares = sharesOf(player, address);
    const full = shares.find(({ key, most }) => (taken.get(key) ?? 0) >= most);
    if (full)
      throw new Problem('rate-limited', `${full.who} may have at most ${full.most} streams open. Close one first.`);
    if (total >= LIMITS.instanceStreams)
      throw new Problem('unavailable', `This server holds at most ${LIMITS.instanceStreams} streams. Try again later.`);
    count(shares, 1);
    return () => count(shares, -1);
  };
}
