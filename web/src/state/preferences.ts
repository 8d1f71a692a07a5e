/** The player's choices about the page itself, which are kept in this browser. */
import { loadStored, saveStored } from './storage.js';
import { createStore, type Store } from './store.js';

function storedPreference<Value>(name: string, initial: Value): Store<Value> {
  const store = createStore(loadStored<Value>(name) ?? initial);
  store.subscribe(() => saveStored(name, store.get()));
  return store;
}

export type Pace = 'normal' | 'fast' | 'off';

const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** How other seats' moves are played on the board. Null until the player chooses. */
export const chosenPace = storedPreference<Pace | null>('pace', null);
export const paceFor = (chosen: Pace | null): Pace => chosen ?? (prefersReducedMotion() ? 'off' : 'normal');

export const showsTips = storedPreference('shows-tips', true);
/** Each is a ruleset's id and a kind of prompt, joined by a colon. */
export const readTips = storedPreference<string[]>('read-tips', []);
