/** The button of a move or a goal. Pointing at it previews the move, and pressing it selects or makes it. */
import { currentPress } from '../parts/clicks.js';
import { CardPicture } from '../reference/card.js';
import { isGoal, type Offer } from './offers.js';
import { pointingHandlers } from './pointing.js';
import type { Selection } from './selection.js';

interface MoveButtonProps {
  offer: Offer;
  selection: Selection;
  isBusy: boolean;
  /** Whether there is room to say on the button what the move does. */
  hasDetail?: boolean;
}

export function MoveButton({ offer, selection, isBusy, hasDetail = false }: MoveButtonProps) {
  const isSelected = selection.held?.offer?.command === offer.command;
  const card = offer.cards?.[0];
  return (
    <button
      type="button"
      class={hasDetail ? 'move detailed' : 'move'}
      data-command={offer.command}
      aria-label={offer.short}
      aria-description={isGoal(offer) ? offer.detail : `${offer.label}. ${offer.detail}`}
      aria-current={isSelected}
      aria-disabled={isBusy}
      onClick={() => isBusy || selection.pressOffer(offer, currentPress())}
      {...pointingHandlers((isOn) => selection.point(isOn ? { command: offer.command } : undefined))}
    >
      {card !== undefined && <CardPicture id={card} />}
      <span>
        {offer.short}
        {hasDetail && <span class="aside">{offer.detail}</span>}
      </span>
    </button>
  );
}
