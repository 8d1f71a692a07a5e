/** Who sits where. */
import type { ComponentChildren } from 'preact';
import type { GameSummary, Seat } from '../api/types.js';
import { counted, formatDuration, formatTime } from '../format.js';
import { SeatMark } from './icon.js';

function notesOn({ seat, playerId, awayUntil, timeouts }: Seat, { you, host }: GameSummary): string {
  const notes = [
    seat === you && 'you',
    playerId === host.id && 'host',
    awayUntil && `away until ${formatTime(awayUntil)}`,
    timeouts && `timed out ${counted(timeouts, 'time')}`,
  ];
  return notes.filter(Boolean).join(', ');
}

export function Seats({ game, extra }: { game: GameSummary; extra?(seat: Seat): ComponentChildren }) {
  return (
    <ul class="seats">
      {game.seats.map((seat) => (
        <li key={seat.seat}>
          <SeatMark seat={seat.seat} />
          <span class="grow">
            {seat.kind === 'open' ? <em>Open seat</em> : <bdi>{seat.name}</bdi>} <small>{notesOn(seat, game)}</small>
          </span>
          {extra?.(seat)}
        </li>
      ))}
    </ul>
  );
}

export function ClockNote({ game: { clock } }: { game: GameSummary }) {
  return clock?.seconds ? <small>Each turn may take {formatDuration(clock.seconds)}.</small> : null;
}

/** The players and the clock, shown before a game starts. */
export function SeatsCard({ game }: { game: GameSummary }) {
  return (
    <section class="card stack" aria-labelledby="seated">
      <h2 id="seated">At the table</h2>
      <Seats game={game} />
      <ClockNote game={game} />
    </section>
  );
}
