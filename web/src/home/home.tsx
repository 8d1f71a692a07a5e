/** The front page: a player's games, and the ways to start another. */
import { useRulesets } from '../api/rulesets.js';
import { isMyTurn } from '../format.js';
import { Failure } from '../parts/fields.js';
import { Page } from '../parts/page.js';
import { SignInOffer } from '../sign-in/ways-back.js';
import { identity } from '../state/identity.js';
import { useStore } from '../state/store.js';
import { GameList } from './game-list.js';
import { useMyGames } from './my-games.js';
import { GamesToWatch, OpenSeats } from './public-games.js';
import { QuickStart } from './quick-start.js';

export function Home() {
  const me = useStore(identity);
  const { rulesets = [], failure } = useRulesets();
  const { ongoing, past, ...mine } = useMyGames(me?.id);
  const waiting = ongoing.filter(isMyTurn).length;

  return (
    <Page title={waiting > 0 ? `(${waiting}) Your turn` : ''} isWide>
      {me ? (
        <h1>
          Hello, <bdi>{me.name}</bdi>
        </h1>
      ) : (
        <div class="hero">
          <h1>Pull up a chair</h1>
          <p>Tabletop games with friends or bots, in one sitting or a move a day. Turnkeep knows the rules for you.</p>
        </div>
      )}
      {!me && <SignInOffer question="Played here before?" />}
      <Failure message={failure ?? mine.failure} />
      {ongoing.length > 0 && (
        <section class="stack" aria-labelledby="my-games">
          <h2 id="my-games">Your games</h2>
          <GameList games={ongoing} />
        </section>
      )}
      {ongoing.length > 0 && <h2 class="section-title">Start another</h2>}
      <QuickStart rulesets={rulesets} />
      <OpenSeats rulesets={rulesets} />
      <GamesToWatch />
      {(past.length > 0 || mine.readMore) && (
        <details class="card">
          <summary>Past games</summary>
          <div class="stack">
            <GameList games={past} onMore={mine.readMore} />
          </div>
        </details>
      )}
    </Page>
  );
}
