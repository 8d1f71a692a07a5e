/** What the player has selected or is pointing at: a move, a place or a piece. A press either selects or commits. */
import { useRef, useState } from 'preact/hooks';
import { currentPress, type Input, type Press } from '../parts/clicks.js';
import type { Piece } from '../pieces/piece.js';
import { isGoal, needsConfirming, type Offer, optionsOf, turningsOf } from './offers.js';

/** Pieces and offers are held by name, so that they are always shown as they now are. */
export interface Target {
  spots?: string[];
  pieceId?: string;
  command?: string;
}

interface Selected extends Target {
  /** Offers that are listed in place of the usual moves. */
  list?: { title: string; commands: string[] };
  /** Whether the player chose the command, so that choosing it again confirms it. */
  isChosen?: boolean;
  /** Set if the question opened with it. */
  isOpening?: boolean;
  input: Input;
}

/** What there is to say about a target. */
export interface Subject {
  offer: Offer | undefined;
  pieces: Piece[];
  spots: string[];
}

interface SelectionSource {
  /** A selection lapses when this changes, so that nothing meant for one question answers another. */
  question: string;
  offers: Offer[];
  pieces: Piece[];
  isBusy: boolean;
  onCommit(offer: Offer): void;
  /** Called whenever the player selects something. */
  onSelect(): void;
}

export type Selection = ReturnType<typeof useSelection>;

/** State that is `initial` until it is set, and again whenever the question changes. */
function useStateFor<Value>(
  question: string,
  initial?: Value,
): [Value | undefined, (value: Value | undefined) => void] {
  const [state, setState] = useState<{ question: string; value: Value | undefined }>();
  if (state && state.question !== question) setState(undefined);
  return [state?.question === question ? state.value : initial, (value) => setState({ question, value })];
}

/** A question that only asks how to turn a card opens with the card in its place. */
function openingSelection(offers: Offer[]): Selected | undefined {
  const moves = offers.filter((offer) => !isGoal(offer));
  const [first] = moves;
  if (first?.spot === undefined || moves.length === 1 || optionsOf(moves).length > 1) return undefined;
  return { command: first.command, isOpening: true, input: currentPress().input };
}

const holdsFocus = () => Boolean(document.activeElement?.closest('.inspector, .options'));

/** Falls back on the question if the control has gone from the page. */
function returnFocus(control: Element | null): void {
  const target = control?.isConnected ? control : document.querySelector('.prompt');
  if (target instanceof HTMLElement) target.focus();
}

export function useSelection({ question, offers, pieces, isBusy, onCommit, onSelect }: SelectionSource) {
  const [selected, setSelected] = useStateFor(question, openingSelection(offers));
  const [pointed, setPointed] = useStateFor<Target>(question);
  /** The control that had the focus when the selection began. */
  const opener = useRef<Element | null>(null);

  const offerNamed = (command: string | undefined) => offers.find((offer) => offer.command === command);
  const piecesAt = (spots: string[]) => pieces.filter(({ spot }) => spot !== undefined && spots.includes(spot));
  const offer = offerNamed(selected?.command);
  const turnings = offer ? turningsOf(offer, offers) : [];
  const listed = offers.filter(({ command }) => selected?.list?.commands.includes(command));

  /** An option as the player has turned it. */
  const asTurned = (option: Offer): Offer => (offer && turnings[0]?.command === option.command ? offer : option);

  /** A place offers its goals only if it has no move. */
  function offersAt(spots: string[]): Offer[] {
    const here = offers.filter(({ spot }) => spot !== undefined && spots.includes(spot));
    const moves = here.filter((entry) => !isGoal(entry));
    return moves.length > 0 ? moves : here;
  }

  function subjectOf({ spots = [], pieceId, command }: Target): Subject | undefined {
    const shownPieces = pieceId === undefined ? piecesAt(spots) : pieces.filter(({ id }) => id === pieceId);
    const shownOffer = offerNamed(command);
    if (!shownOffer && shownPieces.length === 0) return undefined;
    const places = [shownOffer?.spot, ...spots, ...shownPieces.map(({ spot }) => spot)];
    return { offer: shownOffer, pieces: shownPieces, spots: places.filter((spot) => spot !== undefined) };
  }

  function select(next: Selected): void {
    if (!holdsFocus()) opener.current = document.activeElement;
    setPointed(undefined);
    setSelected(next);
    onSelect();
  }

  function clear(): void {
    setPointed(undefined);
    setSelected(undefined);
  }

  function commit(chosen: Offer): void {
    if (isBusy) return;
    clear();
    onCommit(chosen);
  }

  function confirmByRepeat(chosen: Offer, { isBounce }: Press): void {
    const isHarmless = !chosen.final && !chosen.warning && turnings.length === 1;
    if (isHarmless || !isBounce) commit(chosen);
  }

  function pressOffer(pressed: Offer, press: Press): void {
    const { input } = press;
    const hasTurnings = turningsOf(pressed, offers).length > 1;
    const there = piecesAt(pressed.spot === undefined ? [] : [pressed.spot]);
    if (selected?.isChosen && selected.command === pressed.command) confirmByRepeat(pressed, press);
    else if (!needsConfirming(pressed, { input, hasTurnings, isOnBoard: false, pieces: there })) commit(pressed);
    else select({ ...(selected?.list && selected), command: pressed.command, isChosen: true, input });
  }

  function pickSpots(spots: string[], press: Press): void {
    const { input } = press;
    const here = offersAt(spots);
    const [first] = here;
    const there = piecesAt(spots);
    const isAgain = selected?.spots?.[0] === spots[0];

    if (isAgain && offer && selected?.isChosen) confirmByRepeat(offer, press);
    else if (optionsOf(here).length > 1) {
      const title = first && isGoal(first) ? 'Which goal?' : 'Which move?';
      select({ spots, command: first?.command, list: { title, commands: here.map(({ command }) => command) }, input });
    } else if (!first) {
      if (there.length > 0) select({ spots, input });
      else clear();
    } else if (needsConfirming(first, { input, pieces: there, isOnBoard: true, hasTurnings: here.length > 1 }))
      select({ spots, command: asTurned(first).command, isChosen: true, input });
    else commit(first);
  }

  function pointAtSpots(spots: string[] | undefined): void {
    if (String(spots) === String(pointed?.spots)) return;
    const moves = offersAt(spots ?? []).filter((entry) => !isGoal(entry));
    setPointed(spots && { spots, command: optionsOf(moves).length === 1 ? moves[0]?.command : undefined });
  }

  // A selected move stays in view while the pointer crosses the board on its way to the Confirm button.
  const isPointingElsewhere = offer
    ? !pointed?.spots && pointed?.command !== offer.command
    : !pointed?.spots || pointed.spots[0] !== selected?.spots?.[0];
  const isAtSelectedPiece = pointed?.pieceId !== undefined && pointed.pieceId === selected?.pieceId;

  return {
    /** What was selected, which stays until it is confirmed or closed. */
    held: selected && subjectOf(selected),
    /** What the mouse or the keyboard's focus is on. */
    passing: pointed && isPointingElsewhere && !isAtSelectedPiece ? subjectOf(pointed) : undefined,
    isPointingAtBoard: pointed?.spots !== undefined,
    /** Whether the selection was made by a move's button, which can then be pressed again. */
    isFromButton: offer !== undefined && !selected?.spots,
    isOpening: selected?.isOpening ?? false,
    input: selected?.input,
    isChosen: selected?.isChosen ?? false,
    list: selected?.list && listed.length > 0 ? { title: selected.list.title, offers: listed } : undefined,
    turnings,
    asTurned,
    pressOffer,
    pickSpots,
    pointAtSpots,
    point: setPointed,
    clear,
    lookUp: ({ id }: Piece, { input }: Press) => select({ pieceId: id, input }),
    openList: (title: string, entries: Offer[], { input }: Press) =>
      select({ list: { title, commands: entries.map(({ command }) => command) }, input }),
    confirm: () => offer && commit(offer),
    turn(): void {
      const next = offer && turnings[(turnings.indexOf(offer) + 1) % turnings.length];
      if (selected && next) setSelected({ ...selected, command: next.command, isChosen: true });
    },
    cancel(): void {
      const returnTo = opener.current;
      const isByKeyboard = selected?.input === 'keyboard' && holdsFocus();
      clear();
      // On a phone it is hidden until the selection has gone.
      if (isByKeyboard) requestAnimationFrame(() => returnFocus(returnTo));
    },
  };
}
