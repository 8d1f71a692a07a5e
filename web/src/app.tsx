/** Renders the screen for the current route, with a warning above it while the server is unreachable. */
import { isTokenRejected } from './api/client.js';
import { connectionWarning } from './api/connection.js';
import { Home } from './home/home.js';
import { ErrorPage } from './parts/page.js';
import { Profile } from './profile/profile.js';
import { SignInByLink, UnknownPlayer } from './profile/sign-in.js';
import { Join } from './setup/join.js';
import { NewGame } from './setup/new-game.js';
import { identity } from './state/identity.js';
import { type Route, route } from './state/routes.js';
import { useStore } from './state/store.js';
import { GameScreen } from './table/game-screen.js';

function Screen({ at }: { at: Route }) {
  const me = useStore(identity);
  const isRejected = useStore(isTokenRejected);
  if (at.screen === 'identity') return <SignInByLink token={at.token} />;
  if (isRejected) return <UnknownPlayer />;
  switch (at.screen) {
    case 'home':
      return <Home />;
    case 'new':
      return <NewGame rulesetId={at.rulesetId} packId={at.packId} />;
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
