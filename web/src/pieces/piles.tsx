/** Buttons that open the pieces that are not on the board, such as other hands and the discards, or all of them. */
import { useState } from 'preact/hooks';
import { groupsOf } from '../moves/offers.js';
import type { Piece } from './piece.js';
import { PieceList } from './piece-list.js';

const EVERYTHING = 'All pieces';

export function Piles({ pieces, onShow }: { pieces: Piece[]; onShow(piece: Piece): void }) {
  const [opened, setOpened] = useState<string | null>(null);
  const offBoard = groupsOf(pieces).filter(({ entries }) => entries.some(({ spot, pinned }) => !spot && !pinned));
  const groups = [...offBoard, { title: EVERYTHING, entries: pieces }];
  const open = groups.find(({ title }) => title === opened);

  function show(piece: Piece) {
    setOpened(null);
    onShow(piece);
  }

  return (
    <section class="piles" aria-labelledby="piles">
      <h2 id="piles">Look up</h2>
      {groups.map(({ title }) => (
        <button type="button" key={title} aria-haspopup="dialog" onClick={() => setOpened(title)}>
          <span class="clipped">{title}</span>
        </button>
      ))}
      {open && <PieceList title={open.title} pieces={open.entries} onShow={show} onClose={() => setOpened(null)} />}
    </section>
  );
}
