/** A game that is waiting for its players. */
import { describeStatus } from '../../../src/render/status.js';
import { useRuleset } from '../api/rulesets.js';
import type { Game, GameEvent } from '../api/types.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Page } from '../parts/page.js';
import { CollapsibleRules } from '../parts/rules.js';
import { SeatsCard } from '../parts/seats.js';
import { ShareLink } from '../parts/share-link.js';
import { identity } from '../state/identity.js';
import { paths } from '../state/routes.js';
import type { Commands } from './commands.js';
import { Story } from './story.js';

interface LobbyProps {
  game: Game;
  events: GameEvent[];
  commands: Commands;
}

function HowToJoin({ game }: { game: Game }) {
  if (game.invite)
    return (
      <>
        <p>Send this link to your friends. The game starts as soon as every seat is taken.</p>
        <ShareLink label="Invite link" path={paths.join(game.id, game.invite)} hasQrCode />
      </>
    );
  if (game.visibility !== 'public') return <p>You are watching. To play, ask {game.host.name} for the invite link.</p>;
  return (
    <a class="button primary large" href={paths.join(game.id)}>
      Take a seat
    </a>
  );
}

export function Lobby({ game, events, commands }: LobbyProps) {
  const ruleset = useRuleset(game.ruleset);
  const isHost = game.host.id === identity.get()?.id;
  return (
    <Page title={game.name}>
      <div>
        <p class="eyebrow" role="status">
          {describeStatus(game)}
        </p>
        <h1>{game.name}</h1>
      </div>
      <div class="card stack">
        <HowToJoin game={game} />
      </div>
      <SeatsCard game={game} />
      {ruleset && <CollapsibleRules ruleset={ruleset} packId={game.pack} />}
      <Story title="Table talk" game={game} events={events} onSay={commands.say} />
      {isHost && <ConfirmButton label="Cancel the game" warning="It ends for everyone." action={commands.leave} />}
      {!isHost && game.you !== null && (
        <ConfirmButton label="Leave the game" warning="Your seat opens for someone else." action={commands.leave} />
      )}
    </Page>
  );
}
