/** The board: the server's map in a frame that pans and zooms, with its spots marked and routes drawn over it. */
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { currentPress, type Press } from '../parts/clicks.js';
import { loadStored, saveStored } from '../state/storage.js';
import { handleBoardKey, KEYS_HELP, POINTER_HELP, ViewButtons } from './controls.js';
import { type Box, centreOf, distance, type Spot, spotsNamed, spotsUnder, targetsOf, unionOf } from './geometry.js';
import { drawnBox, type Picture } from './picture.js';
import { type DrawnRoute, Routes } from './routes.js';
import { slideTo } from './slides.js';
import { type Marks, Spots } from './spots.js';
import { createViewport, type Subject, type Viewport } from './viewport.js';

interface BoardProps {
  picture: Picture | undefined;
  /** The same position with a move drawn on it. */
  preview: Picture | undefined;
  /** False while the picture is still that of another position. */
  isCurrent: boolean;
  marks: Marks;
  routes: DrawnRoute[];
  /** Spots to keep in view in place of the action. If they do not all fit, the first is shown. */
  attention: string[];
  /** Changes whenever a tap on a spot would do something else. */
  meaning: string;
  /** Each gets the names of all the spots in one place. */
  onPoint(spots: string[] | undefined): void;
  onPick(spots: string[], press: Press): void;
  /** Called for a tap on the board that is on no spot. */
  onTapElsewhere(): void;
  /** Drawn over the top of the board. */
  children: ComponentChildren;
}

function subjectOf({ bounds, cell, focus, spots }: Picture, litNames: string[], attended: Box[]): Subject {
  const lit = spotsNamed(spots, litNames);
  const { x, y } = centreOf(focus);
  const middle = { x: x - cell / 2, y: y - cell / 2, width: cell, height: cell };
  const known = (...boxes: (Box | undefined)[]) => boxes.filter((box) => box !== undefined);
  return {
    bounds,
    cell,
    action: known(unionOf([focus, ...lit]), unionOf(lit), focus),
    attention: known(unionOf(attended), attended[0]),
    essentials: attended.length > 0 ? attended : [...lit, middle],
    targets: lit,
  };
}

function previewIn(drawing: SVGGElement | null): Box[] {
  const preview = drawing?.querySelector('[data-preview]');
  const box = drawing && preview ? drawnBox(preview, drawing) : undefined;
  return box && box.width > 0 ? [box] : [];
}

function nearestToAction({ focus, spots }: Picture): Spot | undefined {
  const remoteness = (spot: Spot) => distance(centreOf(spot), centreOf(focus));
  return spots.toReversed().sort((one, other) => remoteness(one) - remoteness(other))[0];
}

export function Board(props: BoardProps) {
  const { picture, preview, isCurrent, marks, routes, attention, meaning, onPoint, onPick, onTapElsewhere } = props;
  const frame = useRef<HTMLDivElement>(null);
  const layer = useRef<SVGGElement>(null);
  const drawing = useRef<SVGGElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const drawn = useRef<Picture | undefined>(undefined);
  const helpId = useId();
  const [viewport, setViewport] = useState<Viewport>();
  const [knowsBoard, setKnowsBoard] = useState(() => loadStored('knows-board') !== null);
  const [cursorName, setCursorName] = useState<string>();
  const offered = [...marks.lit, ...marks['goal-spot']];
  const spots = useMemo(
    () => targetsOf(picture?.spots ?? [], offered, marks.occupied),
    [picture, String(offered), String(marks.occupied)],
  );
  const [cursor] = spotsNamed(spots, [cursorName]);
  const namesAt = (spot: Spot) => spotsUnder(spots, spot).map(({ name }) => name);

  useLayoutEffect(() => {
    if (!frame.current || !layer.current) return;
    const created = createViewport(
      frame.current,
      layer.current,
      () => overlay.current?.firstElementChild?.clientHeight ?? 0,
    );
    setViewport(created);
    return created.close;
  }, []);

  useLayoutEffect(() => {
    if (!picture || !drawing.current) return;
    const shown = (preview ?? picture).drawing;
    if (picture === drawn.current) drawing.current.replaceChildren(shown);
    else slideTo(drawing.current, shown, spotsNamed(spots, marks.replayed), picture.cell);
    drawn.current = picture;
  }, [picture, preview]);

  // The view stays put when the attention ends, so that nothing moves under a pointer that has only left a button.
  const attended = cursor && marks.replayed.length === 0 ? [cursor.name] : attention;
  const followed = useRef<unknown>(undefined);
  useLayoutEffect(() => {
    if (!picture || !viewport || !isCurrent) return;
    // A move with no spot, such as laying a tile, is wherever the server has drawn it.
    const boxes = marks.pointed.length + attended.length > 0 ? spotsNamed(spots, attended) : previewIn(drawing.current);
    const subject = subjectOf({ ...picture, spots, bounds: (preview ?? picture).bounds }, marks.lit, boxes);
    const position = JSON.stringify([picture.focus, marks.lit, meaning]);
    if (boxes.length > 0 || position !== followed.current) viewport.follow(subject);
    else viewport.expect(subject);
    followed.current = position;
  }, [viewport, picture, preview, isCurrent, String(marks.lit), String(attended)]);

  function moveCursor(spot: Spot | undefined) {
    setCursorName(spot?.name);
    onPoint(spot && namesAt(spot));
  }

  function pick(spot: Spot, press: Press) {
    saveStored('knows-board', true);
    setKnowsBoard(true);
    onPick(namesAt(spot), press);
  }

  function handleKey(event: KeyboardEvent) {
    if (!picture || !viewport) return;
    handleBoardKey(event, {
      viewport,
      spots,
      cursor,
      start: spotsNamed(spots, marks.pointed)[0] ?? nearestToAction({ ...picture, spots }),
      onCursor: moveCursor,
      onPick: (spot) => pick(spot, { input: 'keyboard', isBounce: false }),
    });
  }

  return (
    <section class="board" aria-label="Board" aria-busy={!isCurrent}>
      <div
        class="picture"
        ref={frame}
        role="application"
        aria-label="Places on the board"
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
        tabIndex={0}
        onKeyDown={handleKey}
        onBlur={() => cursor && moveCursor(undefined)}
        onPointerDown={() => setCursorName(undefined)}
        onClick={({ target }) => target instanceof SVGRectElement || onTapElsewhere()}
      >
        <svg
          role="img"
          aria-label={picture?.description ?? 'The board'}
          style={{ '--cell': `${picture?.cell ?? 0}px` }}
        >
          <g ref={layer}>
            <g class="drawing" ref={drawing} />
            <Spots
              {...{ spots, meaning }}
              marks={cursor ? { ...marks, pointed: [cursor.name] } : marks}
              onPoint={(spot) => onPoint(spot && namesAt(spot))}
              onPick={(spot) => pick(spot, currentPress())}
            />
            {picture && isCurrent && <Routes routes={routes} spots={spots} cell={picture.cell} />}
          </g>
        </svg>
      </div>
      <p class="keys-help" id={helpId}>
        {KEYS_HELP}
      </p>
      <ViewButtons viewport={viewport} />
      {!knowsBoard && <p class="board-help">{POINTER_HELP}</p>}
      <div ref={overlay}>{props.children}</div>
    </section>
  );
}
