/** What someone should know about a game before joining it. */
import { useCustomPack, useRuleset } from '../api/rulesets.js';
import type { GameSummary } from '../api/types.js';
import { describeClock } from '../format.js';
import { paths } from '../state/routes.js';

const WATCHERS = { public: 'Everyone', unlisted: 'Anyone with the link', private: 'Only the players' };

export function GameFacts({ game }: { game: GameSummary }) {
  const ruleset = useRuleset(game.ruleset);
  const isCustom = ruleset !== undefined && game.pack !== ruleset.packId;
  const custom = useCustomPack(isCustom ? game.pack : undefined);
  const facts = [
    ['Game', ruleset?.name],
    ['Host', game.host.name],
    ['Clock', describeClock(game.clock)],
    ['Pack', isCustom ? (custom?.pack.name ?? 'A custom pack') : 'The built-in pack'],
    ['Watching', WATCHERS[game.visibility]],
  ];
  return (
    <section class="card stack" aria-label="About this game">
      <dl class="facts">
        {facts.map(([term, text]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              <bdi>{text}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {game.practice && (
        <p class="tip">This is a practice game: someone may know what is hidden, and it counts in no standings.</p>
      )}
      {game.series && <a href={paths.series(game.series)}>Standings of its series</a>}
    </section>
  );
}
