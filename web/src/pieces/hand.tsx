/** The viewer's cards. A phone has a tab with room for their text. A wide screen shows them as a row to point at. */
import type { Game } from '../api/types.js';
import { pointingHandlers } from '../moves/pointing.js';
import type { Selection } from '../moves/selection.js';
import { currentPress } from '../parts/clicks.js';
import { CardPicture } from '../reference/card.js';
import { type Piece, PieceText } from './piece.js';

/** The view says which cards are held, and the pieces explain them. */
export function piecesInHand(hand: Game['view']['hand'], pieces: Piece[], seat: number | null): Piece[] {
  const own = pieces.filter((piece) => piece.seat === seat && piece.spot === undefined);
  return hand.flatMap(({ id }) => own.find(({ card }) => card === id) ?? []);
}

interface HandProps {
  cards: Piece[];
  selection: Selection;
  hasText: boolean;
}

export function Hand({ cards, selection, hasText }: HandProps) {
  const renderButton = (piece: Piece) => (
    <button
      type="button"
      onClick={() => selection.lookUp(piece, currentPress())}
      {...pointingHandlers((isOn) => selection.point(isOn ? { pieceId: piece.id } : undefined))}
    >
      {piece.card !== undefined && <CardPicture id={piece.card} />} {piece.name}
    </button>
  );
  return (
    <section class="hand" aria-labelledby="hand">
      <h2 id="hand">Your cards</h2>
      {cards.length === 0 && <p class="muted">You hold no cards.</p>}
      <ul>
        {cards.map((piece, index) => (
          <li key={index} class={hasText ? 'card-in-full' : 'card-tile'}>
            {hasText ? <PieceText piece={piece} /> : renderButton(piece)}
          </li>
        ))}
      </ul>
    </section>
  );
}
