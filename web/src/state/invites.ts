/** The invites that this browser has opened and not yet used, so that someone who only watches can still join later. */
import { loadStored, saveStored } from './storage.js';

const MAX_INVITES = 20;

const loadInvites = () => new Map(loadStored<[string, string][]>('invites') ?? []);

export const savedInvite = (gameId: string): string | undefined => loadInvites().get(gameId);

/** With no invite, forgets the game's. */
export function saveInvite(gameId: string, invite?: string): void {
  const invites = loadInvites();
  invites.delete(gameId);
  if (invite) invites.set(gameId, invite);
  saveStored('invites', [...invites].slice(-MAX_INVITES));
}
