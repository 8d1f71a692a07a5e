/** Who is playing in this browser. */
import type { Credentials } from '../api/types.js';
import { onChangeInOtherTab, recall, remember } from './storage.js';
import { storeOf } from './store.js';

export const identity = storeOf(recall<Credentials>('identity'));

export function become(player: Credentials | null): void {
  remember('identity', player);
  identity.set(player);
}

onChangeInOtherTab('identity', () => identity.set(recall('identity')));
