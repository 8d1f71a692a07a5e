/** One piece in full: its picture, name, numbers and text. */
import type { Schemas } from '../api/types.js';
import { SeatMark } from '../parts/icon.js';
import { CardPicture } from '../reference/card.js';
import { Terms } from '../reference/terms.js';

export type Piece = Schemas['Piece'];

export function Stats({ stats = [] }: Pick<Piece, 'stats'>) {
  if (stats.length === 0) return null;
  return (
    <span class="stats">
      {stats.map(({ label, value, max }) => (
        <span key={label}>
          {label} <b>{max === undefined ? value : `${value}/${max}`}</b>{' '}
        </span>
      ))}
    </span>
  );
}

/** `hasLinks` is false where the text will have gone before a link in it could be reached. */
export function PieceText({ piece, hasLinks = true }: { piece: Piece; hasLinks?: boolean }) {
  const { name, text, card, seat, stats } = piece;
  return (
    <article class="explained">
      {card !== undefined && (
        <div class="pictures">
          <CardPicture id={card} />
        </div>
      )}
      <h3>
        {seat !== undefined && <SeatMark seat={seat} />} <bdi>{name}</bdi>
      </h3>
      <Stats stats={stats} />
      <p>{hasLinks ? <Terms text={text} /> : text}</p>
    </article>
  );
}
