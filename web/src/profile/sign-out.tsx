/** Signing out, with a warning that says how the player could get back in, if at all. */
import { api, dataOf } from '../api/client.js';
import { readServer } from '../api/server.js';
import { readHooks } from '../notifications/requests.js';
import { ConfirmButton } from '../parts/dialog.js';
import { turnPushOff } from '../push/device-push.js';
import { type Identity, setIdentity } from '../state/identity.js';
import { paths, redirect } from '../state/routes.js';
import { useLoaded } from '../state/tasks.js';
import { endSession, readSessions } from './devices.js';

async function describeWayBack(me: Identity, signal: AbortSignal): Promise<string> {
  const [server, hooks, sessions, profile] = await Promise.all([
    readServer(signal),
    readHooks(signal),
    readSessions(signal),
    dataOf(api.GET('/v1/me', { signal })),
  ]);
  const mail = hooks.find(({ format, active }) => format === 'email' && active);
  if (server.email && mail) return `To get back in, have a link mailed to ${mail.url.replace(/^mailto:/, '')}.`;
  if (profile.as !== null) return 'To get back in, ask your chat bot for a new link. In Discord, type /turnkeep web.';
  if (sessions.length > 1) return 'To get back in, you will need a link from another device where you are signed in.';

  const advice = `First ${server.email ? 'confirm an email address, or ' : ''}sign in on another device.`;
  if (!me.sessionId) return `Unless you have saved an identity link, you will lose your seats for good. ${advice}`;
  return `You have no way back in, so you will lose your seats for good. ${advice}`;
}

function WayBack({ me }: { me: Identity }) {
  const { value, failure } = useLoaded((signal) => describeWayBack(me, signal));
  const fallback = failure
    ? 'Without a sign-in link, you will lose your seats.'
    : 'Checking how you could get back in…';
  return <span role="status">{value ?? fallback}</span>;
}

async function signOut({ id, sessionId }: Identity): Promise<void> {
  // Ending the session removes its push hook anyway, so a browser that fails here must not keep the player signed in.
  await turnPushOff(id).catch(() => {});
  if (sessionId) await endSession(sessionId);
  setIdentity(null);
  redirect(paths.home);
}

export const SignOut = ({ me }: { me: Identity }) => (
  <ConfirmButton label="Sign out" warning={<WayBack me={me} />} action={() => signOut(me)} />
);
