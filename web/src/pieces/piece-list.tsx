/** A dialog that lists pieces under their headings: one group, such as a friend's hand, or everything on the table. */
import { groupsOf } from '../moves/offers.js';
import { Dialog } from '../parts/dialog.js';
import { type Piece, PieceText } from './piece.js';

interface PieceListProps {
  title: string;
  pieces: Piece[];
  onShow(piece: Piece): void;
  onClose(): void;
}

export function PieceList({ title, pieces, onShow, onClose }: PieceListProps) {
  const groups = groupsOf(pieces);

  const renderPieces = (entries: Piece[]) => (
    <ul class="piece-list">
      {entries.map((piece) => (
        <li key={piece.id}>
          <PieceText piece={piece} />
          {piece.spot !== undefined && (
            <button type="button" aria-label={`Show ${piece.name} on the board`} onClick={() => onShow(piece)}>
              Show
            </button>
          )}
        </li>
      ))}
    </ul>
  );

  return (
    <Dialog title={title} onClose={onClose}>
      {groups.length === 1
        ? renderPieces(pieces)
        : groups.map((group) => (
            <details class="piece-group" key={group.title}>
              <summary>
                {group.title} <span class="count">{group.entries.length}</span>
              </summary>
              {renderPieces(group.entries)}
            </details>
          ))}
    </Dialog>
  );
}
