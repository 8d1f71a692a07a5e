/** Picks the screen for the address, and says so on any screen when the server is out of reach. */
import { isTokenRefused } from './api/client.js';
import { trouble } from './api/errors.js';
import { Home } from './home/home.js';
import { DeadEnd } from './parts/page.js';
import { Arrival, UnknownPlayer } from './profile/sign-in.js';
import { Profile } from './profile/profile.js';
import { Join } from './setup/join.js';
import { NewGame } from './setup/new-game.js';
import { identity } from './state/identity.js';
import { type Route, route } from './state/routes.js';
import { useStore } from './state/store.js';
import { GameScreen } from './table/game-screen.js';

function Screen({ at }: { at: Route }) {
  const me = useStore(identity);
  const isRefused = useStore(isTokenRefused);
  if (at.screen === 'arrival') return <Arrival token={at.token} />;
  if (isRefused) return <UnknownPlayer />;
  switch (at.screen) {
    case 'home':
      return <Home />;
    case 'new':
      return <NewGame rulesetId={at.rulesetId} packId={at.packId} />;
    case 'join':
      return <Join gameId={at.gameId} invite={at.invite} />;
    case 'game':
      // Another player would see another hand, so nothing that was loaded may stay.
      return <GameScreen key={me?.id} gameId={at.gameId} />;
    case 'profile':
      return me ? <Profile key={me.id} me={me} /> : <Home />;
    case 'unknown':
      return <DeadEnd title="Nothing is here" reason="The link may have been cut short. Ask for it again." />;
  }
}

export function App() {
  const at = useStore(route);
  const warning = useStore(trouble);
  return (
    <>
      <div class="connection" role="status">
        {warning && <p class="trouble">{warning}</p>}
      </div>
      <Screen key={JSON.stringify(at)} at={at} />
    </>
  );
}
