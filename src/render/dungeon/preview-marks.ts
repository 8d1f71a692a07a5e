/** What a previewed action or goal would touch, worked out from the view alone. */
import type { Action } from '../../domain/dungeon/actions.js';
import { areaAround, beyond, type Cell, opposite, turnsToFace } from '../../domain/dungeon/grid.js';
import { buildTurnings, type Door, roomAt, wardArea } from '../../domain/dungeon/map.js';
import { isSlide } from '../../domain/dungeon/pack/effects.js';
import { monsterOf } from '../../domain/dungeon/pack/lookup.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import { slideEnd, slideLimit } from '../../domain/dungeon/reach.js';
import { nearestDoors } from '../../domain/dungeon/rules/monsters.js';
import { spotOf } from '../../domain/dungeon/spots.js';
import type { Placed } from '../../domain/dungeon/state.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { type Arrow, arrowsAlong } from '../shared/preview.js';
import { previewIn, type SceneOf } from '../shared/scene.js';

type Scene = SceneOf<View, Pack>;

export interface Marks {
  /** `canTurn` is set if the player is asked next how the room lies. */
  room?: Placed & { canTurn?: boolean };
  /** There are several if the player is asked next which door the monster takes. */
  monsters?: Placed[];
  /** What the room or the monster would cover. */
  area?: readonly Cell[];
  arrows?: Arrow[];
  outlined?: Cell | null | undefined;
  attacked?: Cell | null;
  removed?: Cell;
}

const cellOf = ({ party }: View, seat: number | undefined) => party.find((member) => member.seat === seat)?.cell;

/** The cell of the adventurer that the open question is about. */
const subjectCell = (view: View) => cellOf(view, view.pending?.subject ?? view.turn?.seat);

function movement(from: Cell | null | undefined, to: Cell | null | undefined, isWalked: boolean): Marks {
  return { arrows: from && to ? [{ from, to, isWalked }] : [], outlined: to };
}

const roomMarks = (pack: Pack, room: NonNullable<Marks['room']>): Marks => ({ room, area: wardArea(pack, room) });

function building(pack: Pack, card: string, door: Door): Marks {
  const [room, ...others] = buildTurnings(pack, card, door);
  return room ? roomMarks(pack, { ...room, canTurn: others.length > 0 }) : {};
}

function monsterMarks(pack: Pack, monsters: Placed[]): Marks {
  const [only, ...others] = monsters;
  if (!only || others.length > 0) return { monsters };
  return { monsters, area: areaAround(monsterOf(pack, only.card).area, only.cell, only.quarterTurns) };
}

function monsterAt(card: string, { cell, side }: Door): Placed {
  return { card, cell: beyond(cell, side), quarterTurns: turnsToFace(opposite(side)) };
}

function fromHand({ view, pack }: Scene, { card, side }: Extract<Action, { type: 'dungeon.build' }>): Marks {
  const cell = cellOf(view, view.turn?.seat);
  if (!cell) return {};
  if (side) return building(pack, card, { cell, side });
  const places = nearestDoors({ pack, world: view }, cell).map((door) => monsterAt(card, door));
  return monsterMarks(pack, places);
}

function turning({ view, pack }: Scene, cell: Cell, quarterTurns: number): Marks {
  const monster = view.monsters.find((candidate) => candidate.cell === cell);
  if (monster) return monsterMarks(pack, [{ card: monster.card, cell, quarterTurns }]);
  const card = view.pending?.kind === 'build' ? view.pending.card : roomAt(view, cell)?.card;
  return card ? roomMarks(pack, { card, cell, quarterTurns }) : {};
}

function pickedSide({ view, pack }: Scene, door: Door): Marks {
  const { kind, card, effect } = view.pending ?? {};
  const { cell, side } = door;
  if (card && kind === 'monster') return monsterMarks(pack, [monsterAt(card, door)]);
  if (card && kind === 'build') return building(pack, card, door);
  if (effect && isSlide(effect))
    return movement(cell, slideEnd({ pack, world: view }, cell, side, slideLimit(effect)), false);

  const shifted = roomAt(view, cell);
  const to = beyond(cell, side);
  return { ...(shifted && roomMarks(pack, { ...shifted, cell: to })), arrows: [{ from: cell, to, isWalked: false }] };
}

function pickedCell(view: View, cell: Cell): Marks {
  const kind = view.pending?.effect?.kind;
  if (kind === 'jump' || kind === 'join') return movement(subjectCell(view), cell, false);
  if (kind === 'burn-room' || kind === 'shuffle-room' || view.pending?.kind === 'pips') return { removed: cell };
  return kind === 'strike' ? { attacked: cell } : { outlined: cell };
}

function pickedSeat(view: View, seat: number): Marks {
  const kind = view.pending?.effect?.kind;
  const cell = cellOf(view, seat) ?? null;
  if (kind === 'summon') return movement(cell, subjectCell(view), false);
  return kind === 'burn-room' || view.pending?.kind === 'pips' ? { attacked: cell } : { outlined: cell };
}

function actionMarks(scene: Scene, action: Action): Marks {
  const { view } = scene;
  const spot = spotOf(view, action);
  switch (action.type) {
    case 'dungeon.move':
      return movement(subjectCell(view), action.to, true);
    case 'dungeon.attack':
      return { ...movement(subjectCell(view), spot, false), outlined: null, attacked: spot };
    case 'dungeon.build':
      return fromHand(scene, action);
    case 'dungeon.turn':
      return turning(scene, action.cell, action.quarterTurns);
    case 'dungeon.pick-side':
      return pickedSide(scene, action);
    case 'dungeon.pick-cell':
      return pickedCell(view, action.cell);
    case 'dungeon.pick-seat':
      return pickedSeat(view, action.seat);
    default:
      return { outlined: spot };
  }
}

export function previewMarks(scene: Scene): Marks {
  const preview = previewIn<Action>(scene);
  if (!preview) return {};
  if ('action' in preview) return actionMarks(scene, preview.action);
  return { arrows: arrowsAlong(preview.route ?? []), outlined: preview.spot ?? preview.route?.at(-1) };
}

export function markedCells({
  room,
  monsters = [],
  area = [],
  arrows = [],
  outlined,
  attacked,
  removed,
}: Marks): Cell[] {
  return [
    ...[room?.cell, outlined, attacked, removed].flatMap((cell) => cell ?? []),
    ...monsters.map(({ cell }) => cell),
    ...arrows.flatMap(({ from, to }) => [from, to]),
    ...area,
  ];
}
