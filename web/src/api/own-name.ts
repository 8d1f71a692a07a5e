/** Keeps the name that this browser has stored in step with the server's, which another device or the operator may change. */
import { identity, setIdentity } from '../state/identity.js';
import { api } from './client.js';

export function adoptName({ id, name }: { id: string; name: string }): void {
  const me = identity.get();
  if (me?.id === id && me.name !== name) setIdentity({ ...me, name });
}

async function refreshName(): Promise<void> {
  const before = identity.get();
  if (!before || document.hidden) return;
  const { data } = await api.GET('/v1/me');
  // A name that was saved here meanwhile is newer than the reply.
  if (data && identity.get() === before) adoptName(data);
}

export function followOwnName(): void {
  // The old name is still good enough to show if the request fails.
  const refresh = () => refreshName().catch(() => {});
  document.addEventListener('visibilitychange', refresh);
  refresh();
}
