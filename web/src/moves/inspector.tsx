/** Explains the move, place or piece that is selected or pointed at, and asks for a selected move to be confirmed. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../parts/icon.js';
import { PieceText } from '../pieces/piece.js';
import { CardPicture } from '../reference/card.js';
import { Terms } from '../reference/terms.js';
import { isGoal, type Offer } from './offers.js';
import type { Selection, Subject } from './selection.js';

/** A goal is confirmed like a final move, because any of its moves may be one. */
const finalityOf = (offer: Offer) => (isGoal(offer) ? 'Its moves cannot always be undone.' : 'It cannot be undone.');

function OfferText({ offer, hasLinks }: { offer: Offer; hasLinks: boolean }) {
  const heading = offer.label.includes(offer.detail) ? offer.short : offer.label;
  return (
    <article class="explained offer-text">
      {offer.cards && (
        <div class="pictures">
          {offer.cards.map((id, index) => (
            <CardPicture key={index} id={id} />
          ))}
        </div>
      )}
      <h3>{heading}</h3>
      {offer.warning && <p class="warning">{offer.warning}</p>}
      <p>{hasLinks ? <Terms text={offer.detail} /> : offer.detail}</p>
    </article>
  );
}

function SubjectText({ subject: { offer, pieces }, hasLinks }: { subject: Subject; hasLinks: boolean }) {
  const offerText = offer && <OfferText offer={offer} hasLinks={hasLinks} />;
  // A move's odds come first. A goal is only a side effect of looking at a place, so there the pieces do.
  const isOfferFirst = offer !== undefined && !isGoal(offer);
  return (
    <>
      {isOfferFirst && offerText}
      {pieces
        .filter(({ text }) => !offer?.detail.includes(text))
        .map((piece) => (
          <PieceText key={piece.id} piece={piece} hasLinks={hasLinks} />
        ))}
      {!isOfferFirst && offerText}
    </>
  );
}

function confirmText(offer: Offer): string {
  if (!isGoal(offer)) return offer.warning ? 'Do it anyway' : 'Confirm';
  return offer.use === 'play' ? 'Play this goal' : 'Add to my plan';
}

interface InspectorProps {
  selection: Selection;
  isBusy: boolean;
}

function Held({ subject, selection, isBusy }: InspectorProps & { subject: Subject }) {
  const text = useRef<HTMLDivElement>(null);
  const decision = useRef<HTMLDivElement>(null);
  const { offer, pieces } = subject;
  const { turnings, input, isChosen, list } = selection;
  const shown = turnings[0]?.command ?? pieces[0]?.id;

  useLayoutEffect(() => {
    text.current?.scrollTo(0, 0);
    if (input === 'keyboard' && (isChosen || !list))
      (decision.current?.querySelector('button') ?? text.current)?.focus();
  }, [shown, isChosen]);

  return (
    <section class="inspector held" aria-label="Selected">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="inspected" ref={text} tabIndex={0} aria-live="polite">
        <SubjectText subject={subject} hasLinks />
      </div>
      {offer && (
        <div class="decision" ref={decision}>
          <small id="finality" class="grow">
            {offer.final && <strong>{finalityOf(offer)}</strong>}
          </small>
          {turnings.length > 1 && (
            <button type="button" class="turn-button" data-meaning="turn" onClick={selection.turn}>
              Turn{' '}
              <span class="count">
                {turnings.indexOf(offer) + 1}/{turnings.length}
              </span>
            </button>
          )}
          <button
            type="button"
            class="primary confirm"
            aria-describedby="finality"
            aria-disabled={isBusy}
            onClick={selection.confirm}
          >
            {confirmText(offer)}
          </button>
        </div>
      )}
      <button type="button" class="plain dismiss" aria-label={offer ? 'Cancel' : 'Close'} onClick={selection.cancel}>
        <Icon name="close" />
      </button>
    </section>
  );
}

export function Inspector({ selection, isBusy }: InspectorProps) {
  const { held, passing } = selection;
  return (
    <>
      {held && <Held subject={held} {...{ selection, isBusy }} />}
      <div class="inspector passing" role="status">
        {passing && (
          <div class="inspected">
            <SubjectText subject={passing} hasLinks={false} />
          </div>
        )}
        {passing?.offer?.final && <strong class="finality">{finalityOf(passing.offer)}</strong>}
      </div>
    </>
  );
}
