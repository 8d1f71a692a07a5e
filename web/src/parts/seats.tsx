/** Who sits where. */
import type { ComponentChildren } from 'preact';
import { counted } from '../../../src/domain/shared/phrases.js';
import type { GameSummary, Seat } from '../api/types.js';
import { formatTime } from '../format.js';
import { SeatMark } from './icon.js';

export const isFree = ({ kind, keptFor }: Seat): boolean => kind === 'open' && !keptFor;

function notesOn(
  { seat, kind, keptFor, role, playerId, awayUntil, timeouts }: Seat,
  { you, host }: GameSummary,
): string {
  const notes = [
    role,
    kind === 'bot' && keptFor && `in place of ${keptFor.name}`,
    seat === you && 'you',
    playerId === host.id && 'host',
    awayUntil && `away until ${formatTime(awayUntil)}`,
    timeouts && `timed out ${counted(timeouts, 'time')}`,
  ];
  return notes.filter(Boolean).join(', ');
}

function Holder({ seat: { kind, name, keptFor } }: { seat: Seat }) {
  if (kind !== 'open') return <bdi>{name}</bdi>;
  return (
    <em>
      {keptFor ? (
        <>
          Kept for <bdi>{keptFor.name}</bdi>
        </>
      ) : (
        'Open seat'
      )}
    </em>
  );
}

interface SeatsProps {
  game: GameSummary;
  /** The controls to show beside a seat. */
  extra?(seat: Seat): ComponentChildren;
}

export function Seats({ game, extra }: SeatsProps) {
  return (
    <ul class="seats">
      {game.seats.map((seat) => (
        <li key={seat.seat}>
          <SeatMark seat={seat.seat} />
          <span class="grow">
            <Holder seat={seat} /> <small>{notesOn(seat, game)}</small>
          </span>
          {extra && <span>{extra(seat)}</span>}
        </li>
      ))}
    </ul>
  );
}

/** The seats of a game that has yet to start. */
export function SeatsCard({ children, ...seats }: SeatsProps & { children?: ComponentChildren }) {
  return (
    <section class="card stack" aria-labelledby="seated">
      <h2 id="seated">At the table</h2>
      <Seats {...seats} />
      {children}
    </section>
  );
}
