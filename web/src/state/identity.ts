/** The player who is signed in in this browser. */
import type { Credentials } from '../api/types.js';
import { loadStored, onChangeInOtherTab, saveStored } from './storage.js';
import { createStore } from './store.js';

export const identity = createStore(loadStored<Credentials>('identity'));

export function setIdentity(player: Credentials | null): void {
  saveStored('identity', player);
  identity.set(player);
}

onChangeInOtherTab('identity', () => identity.set(loadStored('identity')));
