/** The panels of the pieces that stay in view, such as the party and its foes. Each looks its piece up. */
import { groupsOf } from '../moves/offers.js';
import { pointingHandlers } from '../moves/pointing.js';
import type { Selection } from '../moves/selection.js';
import { currentPress } from '../parts/clicks.js';
import { SeatMark } from '../parts/icon.js';
import { CardPicture } from '../reference/card.js';
import { type Piece, Stats } from './piece.js';

interface PanelProps {
  piece: Piece;
  selection: Selection;
  /** A member is one line under a pinned piece of its group, and its picture stands for its name. */
  kind: 'pinned' | 'member' | 'member own';
}

function Panel({ piece, selection, kind }: PanelProps) {
  const { id, name, card, seat, stats } = piece;
  const isNamed = kind === 'pinned' || card === undefined;
  return (
    <button
      type="button"
      class={kind === 'pinned' ? 'panel' : `panel ${kind}`}
      aria-current={selection.held?.pieces.includes(piece) ?? false}
      onClick={() => selection.lookUp(piece, currentPress())}
      {...pointingHandlers((isOn) => selection.point(isOn ? { pieceId: id } : undefined))}
    >
      {card !== undefined && <CardPicture id={card} />}
      <span class="grow">
        <span class={isNamed ? 'clipped' : 'unseen'}>
          {seat !== undefined && <SeatMark seat={seat} />} <bdi>{name}</bdi>
        </span>
        <Stats stats={stats} />
      </span>
    </button>
  );
}

export function Panels({ pieces, you, selection }: { pieces: Piece[]; you: number | null; selection: Selection }) {
  const isOwn = ({ seat }: Piece) => seat === you;
  const shown = pieces.filter(({ pinned, spot, stats, seat }) => pinned || (spot && stats && seat !== undefined));
  const groups = groupsOf(shown).filter(({ entries }) => entries.some(({ pinned }) => pinned));

  function renderPanel(piece: Piece) {
    const memberKind = isOwn(piece) ? 'member own' : 'member';
    return <Panel key={piece.id} {...{ piece, selection }} kind={piece.pinned ? 'pinned' : memberKind} />;
  }

  return (
    <section class="panels" aria-label="Who is in play">
      {groups.map(({ title, entries }) => (
        <div class="panel-group" key={title}>
          {entries[0]?.name !== title && <h2 class="clipped">{title}</h2>}
          {entries.map(renderPanel)}
        </div>
      ))}
    </section>
  );
}
