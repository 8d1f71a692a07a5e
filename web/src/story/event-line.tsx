/** One event as a line: its seat's mark, its sentence, who made it on the player's behalf, and its dice. */
import type { GameEvent } from '../api/types.js';
import { formatTime, isTalk } from '../format.js';
import { SeatMark } from '../parts/icon.js';
import { Terms } from '../reference/terms.js';

/** A single roll needs no label if the event's sentence has it already. */
export function Dice({ event: { dice = [], text } }: { event: GameEvent }) {
  if (dice.length === 0) return null;
  return (
    <span class="rolls">
      {dice.map(({ label, faces, total }, roll) => (
        <span class="roll" key={roll}>
          {(dice.length > 1 || !text.includes(label)) && <bdi>{label}</bdi>}{' '}
          {faces.map((face, die) => (
            <span class="die" key={die}>
              {face}{' '}
            </span>
          ))}
          {total !== undefined && String(total) !== faces.join() && <strong>total {total}</strong>}
        </span>
      ))}
    </span>
  );
}

export function MadeBy({ event: { by, type } }: { event: GameEvent }) {
  if (!by || type.startsWith('game.')) return null;
  return (
    <>
      {' '}
      <span class={`made-by by-${by}`}>by {by}</span>
    </>
  );
}

export function EventLine({ event, class: classes = '' }: { event: GameEvent; class?: string }) {
  return (
    <li
      class={`line ${isTalk(event) ? 'talk' : event.weight} ${classes}`}
      title={isTalk(event) ? formatTime(event.at) : undefined}
    >
      {event.seat !== null && <SeatMark seat={event.seat} />}
      <span class="sentence">{event.type.startsWith('game.') ? event.text : <Terms text={event.text} />}</span>
      <MadeBy event={event} /> <Dice event={event} />
    </li>
  );
}
