/** The screens for someone who could not be signed in: by a link, or by the token that this browser has. */
import { Page } from '../parts/page.js';
import { setIdentity } from '../state/identity.js';
import { leaveFor, WaysBack } from './ways-back.js';

interface SignInPageProps {
  title: string;
  reason?: string;
  gameId?: string;
}

export function SignInPage({ title, reason, gameId }: SignInPageProps) {
  return (
    <Page title={title}>
      <div class="card stack">
        <h1>{title}</h1>
        {reason && <p role="alert">{reason}</p>}
        <WaysBack gameId={gameId} />
      </div>
      <button type="button" class="plain" onClick={() => leaveFor(gameId)}>
        {gameId ? 'Go to the game without signing in' : 'Go to the front page'}
      </button>
    </Page>
  );
}

export function UnknownPlayer({ gameId }: { gameId?: string }) {
  return (
    <Page title="Unknown player">
      <div class="card stack">
        <h1>This server no longer knows you</h1>
        <p>This browser may have been signed out from another device, or the server’s games cleared.</p>
        <WaysBack gameId={gameId} />
      </div>
      <button type="button" onClick={() => setIdentity(null)}>
        Start afresh
      </button>
    </Page>
  );
}
