/** Renders the screen for the current route, with a warning above it while the server is unreachable. */
import { isTokenRejected } from './api/client.js';
import { connectionWarning } from './api/connection.js';
import { Home } from './home/home.js';
import { MailLink } from './notifications/mail-links.js';
import { ErrorPage } from './parts/page.js';
import { Profile } from './profile/profile.js';
import { Series } from './series/series.js';
import { Join } from './setup/join.js';
import { NewGame } from './setup/new-game.js';
import { IdentityLink } from './sign-in/identity-link.js';
import { SignInLink } from './sign-in/sign-in-link.js';
import { UnknownPlayer } from './sign-in/signed-out.js';
import { identity } from './state/identity.js';
import { type Route, route } from './state/routes.js';
import { useStore } from './state/store.js';
import { GameScreen } from './table/game-screen.js';

function Screen({ at }: { at: Route }) {
  const me = useStore(identity);
  const isRejected = useStore(isTokenRejected);
  if (at.screen === 'identity') return <IdentityLink token={at.token} />;
  if (at.screen === 'sign-in') return <SignInLink code={at.code} gameId={at.gameId} />;
  if (at.screen === 'confirm' || at.screen === 'unsubscribe') return <MailLink kind={at.screen} code={at.code} />;
  if (isRejected) return <UnknownPlayer gameId={at.screen === 'game' ? at.gameId : undefined} />;
  switch (at.screen) {
    case 'home':
      return <Home />;
    case 'new':
      return <NewGame rulesetId={at.rulesetId} packId={at.packId} seriesId={at.seriesId} />;
    case 'series':
      return <Series seriesId={at.seriesId} />;
    case 'join':
      return <Join gameId={at.gameId} invite={at.invite} />;
    case 'game':
      // Another player would see another hand, so the key discards everything loaded when the player changes.
      return <GameScreen key={me?.id} gameId={at.gameId} />;
    case 'profile':
      return me ? <Profile key={me.id} me={me} /> : <Home />;
    case 'unknown':
      return <ErrorPage title="Nothing is here" reason="The link may have been cut short. Ask for it again." />;
  }
}

export function App() {
  const at = useStore(route);
  const warning = useStore(connectionWarning);
  return (
    <>
      <div class="connection" role="status">
        {warning && <p class="trouble">{warning}</p>}
      </div>
      <Screen key={JSON.stringify(at)} at={at} />
    </>
  );
}
