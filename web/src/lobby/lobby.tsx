/** A game that is waiting for its players. */
import { describeStatus } from '../../../src/render/status.js';
import { useRuleset } from '../api/rulesets.js';
import type { Game } from '../api/types.js';
import { formatTime } from '../format.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { GameFacts } from '../parts/game-facts.js';
import { Page } from '../parts/page.js';
import { CollapsibleRules } from '../parts/rules.js';
import { ShareLink } from '../parts/share-link.js';
import { SeatOffer } from '../sign-in/ways-back.js';
import { identity, isHostOf, seatKeptForMe } from '../state/identity.js';
import { savedInvite } from '../state/invites.js';
import { paths } from '../state/routes.js';
import { useTask } from '../state/tasks.js';
import { Story } from '../story/story.js';
import type { Commands } from '../table/commands.js';
import type { Snapshot } from '../table/live-game.js';
import { LobbySeats } from './lobby-seats.js';
import { Settings } from './settings.js';

interface Props {
  game: Game;
  commands: Commands;
}

function KeptSeat({ game, commands }: Props) {
  const task = useTask();
  return (
    <>
      <p>This is a rematch, and a seat is kept for you.</p>
      <Failure message={task.failure} />
      <div class="pair">
        <button type="button" class="primary" onClick={() => task.run(() => commands.takeSeat())}>
          Take my seat
        </button>
        {!isHostOf(game) && (
          <ConfirmButton label="Decline" warning="Your seat opens for someone else." action={commands.leave} />
        )}
      </div>
    </>
  );
}

function HowToJoin({ game, commands }: Props) {
  if (seatKeptForMe(game)) return <KeptSeat game={game} commands={commands} />;
  if (game.invite && game.seats.every(({ kind, keptFor }) => kind !== 'open' || keptFor))
    return <p>The others have been offered their seats. The game starts as soon as every seat is taken.</p>;
  if (game.invite)
    return (
      <>
        <p>Send this link to your friends. The game starts as soon as every seat is taken.</p>
        <ShareLink label="Invite link" path={paths.join(game.id, game.invite)} hasQrCode />
      </>
    );
  const invite = savedInvite(game.id);
  if (!invite && game.visibility !== 'public')
    return <p>You have no seat in this game. To play, ask {game.host.name} for the invite link.</p>;
  return (
    <a class="button primary large" href={paths.join(game.id, invite)}>
      Take a seat
    </a>
  );
}

export function Lobby({ game, snapshot, commands }: Props & { snapshot: Snapshot }) {
  const ruleset = useRuleset(game.ruleset);
  const isHost = isHostOf(game);
  return (
    <Page title={game.name}>
      <div>
        <p class="eyebrow" role="status">
          {describeStatus(game)}
        </p>
        <h1>{game.name}</h1>
      </div>
      <Failure message={snapshot.failure} />
      <div class="card stack">
        <HowToJoin game={game} commands={commands} />
      </div>
      <LobbySeats {...{ game, commands, isHost }} />
      <GameFacts game={game} />
      {isHost && (
        <details class="card">
          <summary>Change the settings</summary>
          <Settings game={game} commands={commands} />
        </details>
      )}
      {!identity.get() && <SeatOffer gameId={game.id} />}
      {ruleset && <CollapsibleRules ruleset={ruleset} packId={game.pack} />}
      <Story title="Table talk" game={game} events={snapshot.events} onSay={commands.say} />
      {isHost && <ConfirmButton label="Cancel the game" warning="It ends for everyone." action={commands.leave} />}
      {!isHost && game.you !== null && (
        <ConfirmButton label="Leave the game" warning="Your seat opens for someone else." action={commands.leave} />
      )}
      {game.closesAt && <small>If nothing happens here, this lobby closes on {formatTime(game.closesAt)}.</small>}
    </Page>
  );
}
