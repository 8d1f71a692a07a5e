/** Notices about who holds a seat in a running game: one that the visitor can take, and a vote to replace a player. */

import { listed } from '../../../src/domain/shared/phrases.js';
import type { Game, Seat } from '../api/types.js';
import { ConfirmButton } from '../parts/dialog.js';
import { seatKeptForMe } from '../state/identity.js';
import { savedInvite } from '../state/invites.js';
import { paths } from '../state/routes.js';
import type { Task } from '../state/tasks.js';
import type { Commands } from './commands.js';

interface Props {
  game: Game;
  commands: Commands;
  task: Task;
}

export function ReplacementButton({ game, commands, task, target }: Props & { target: Seat }) {
  const { seat, kind, keptFor, replacementVotes = [] } = target;
  const { name } = keptFor ?? target;
  const voters = game.seats.filter((other) => other.kind === 'human' && other !== target).length;
  if (game.you === null || seat === game.you || (kind !== 'human' && !keptFor)) return null;
  if (replacementVotes.includes(game.you))
    return (
      <button type="button" class="plain" onClick={() => task.run(() => commands.withdrawVote(seat))}>
        Withdraw my vote
      </button>
    );
  // With one vote, either player of a duel could remove the other, so the server takes none.
  if (voters < 2) return null;
  return (
    <ConfirmButton
      class="plain"
      name={`Vote to replace ${name}`}
      label="Vote to replace this player"
      warning={`If every other person votes for it, a bot takes the seat, and ${name} cannot come back. Everyone sees the votes.`}
      action={() => commands.voteToReplace(seat)}
    >
      Vote to replace
    </ConfirmButton>
  );
}

function OwnSeat({ game, commands, task }: Props) {
  if (seatKeptForMe(game))
    return (
      <div class="notice">
        <p class="grow">You left this game, and a bot has your seat.</p>
        <button type="button" onClick={() => task.run(() => commands.takeSeat())}>
          Take it back
        </button>
      </div>
    );
  const invite = savedInvite(game.id);
  if (!invite) return null;
  return (
    <div class="notice">
      <p class="grow">You are watching, and have not used your invite.</p>
      <a class="button" href={paths.join(game.id, invite)}>
        Open it
      </a>
    </div>
  );
}

export function SeatNotices(props: Props) {
  const { game } = props;
  if (game.status !== 'active') return null;
  if (game.you === null) return <OwnSeat {...props} />;
  const nameOf = (seat: number) =>
    seat === game.you ? 'you' : ((game.seats[seat]?.keptFor ?? game.seats[seat])?.name ?? '');
  return (
    <>
      {game.seats.map((target) =>
        target.replacementVotes?.length ? (
          <div class="notice" role="status" key={target.seat}>
            <p class="grow">
              Votes to replace <bdi>{nameOf(target.seat)}</bdi>: {listed(target.replacementVotes.map(nameOf))}.
            </p>
            <ReplacementButton {...props} target={target} />
          </div>
        ) : null,
      )}
    </>
  );
}
