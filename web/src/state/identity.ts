/** The player who is signed in in this browser, and the others that it can switch back to. */
import type { Credentials, GameSummary, Seat } from '../api/types.js';
import { loadStored, onChangeInOtherTab, saveStored } from './storage.js';
import { createStore } from './store.js';

export interface Identity extends Credentials {
  /** Set if only this browser has the token. A token from an identity link may be in use elsewhere too. */
  sessionId?: string;
}

export const identity = createStore(loadStored<Identity>('identity'));
export const otherPlayers = createStore(loadStored<Identity[]>('other-players') ?? []);

export const isHostOf = ({ host }: GameSummary): boolean => host.id === identity.get()?.id;

/** A seat in a rematch, or one that the player left to a bot. */
export const seatKeptForMe = ({ seats }: GameSummary): Seat | undefined =>
  seats.find(({ keptFor }) => keptFor && keptFor.id === identity.get()?.id);

/** Replaces the current player, whose token is forgotten. */
export function setIdentity(player: Identity | null): void {
  saveStored('identity', player);
  identity.set(player);
}

/** Signs in as the player, and keeps the current one among the others. */
export function switchPlayer(player: Identity): void {
  const me = identity.get();
  const others = [...(me ? [me] : []), ...otherPlayers.get()].filter(({ id }) => id !== player.id);
  saveStored('other-players', others);
  otherPlayers.set(others);
  setIdentity(player);
}

onChangeInOtherTab('identity', () => identity.set(loadStored('identity')));
onChangeInOtherTab('other-players', () => otherPlayers.set(loadStored('other-players') ?? []));
