/** Explains the offers that put a room or a monster on the map, or turn one. */

import { MAX_SHORT_LENGTH } from '../../engine/explainer.js';
import { listed } from '../../shared/phrases.js';
import { sum } from '../../shared/ranking.js';
import { fitted } from '../../shared/short-labels.js';
import {
  areaAround,
  beyond,
  CENTRE,
  type Cell,
  offsetOf,
  opposite,
  SIDES,
  type Side,
  turned,
  turnsToFace,
} from '../grid.js';
import { buildTurnings, type Door, doorsOf, isEmpty, roomAt, wardArea } from '../map.js';
import { cardOf, isMonster, monsterOf, roomSideOf } from '../pack/lookup.js';
import type { RoomSide } from '../pack/schema.js';
import { doorShapeText, itemText, roomClauses, sentences } from '../pack/text.js';
import { cellOf, membersIn } from '../party.js';
import { isGateReached } from '../rules/upkeep.js';
import { doorsText } from '../rules/wording.js';
import type { Placed } from '../state.js';
import { textInPlay } from '../view.js';
import type { View } from '../view-schema.js';
import { type ActionOf, type OfferContext, type OfferDraft, subjectOf } from './context.js';
import { paragraph } from './entering.js';

export const WAKES_THE_BOSS = 'This opens a way to a gate, so the boss wakes.';

/** `room` is new, turned, or shifted `from` another cell with everyone in it. */
export function wakesBoss({ pack, view }: OfferContext, room: Placed, from = room.cell): boolean {
  if (view.boss.awake) return false;
  const rooms = [...view.rooms.filter(({ cell }) => cell !== room.cell && cell !== from), room];
  const party = view.party.map((member) => (member.cell === from ? { ...member, cell: room.cell } : member));
  return isGateReached({ pack, world: { ...view, rooms, party } });
}

/** The room as it would be built, if the door leaves no choice of turning. */
export function onlyTurning({ pack }: OfferContext, card: string, door: Door): Placed | undefined {
  const [room, ...others] = buildTurnings(pack, card, door);
  return others.length === 0 ? room : undefined;
}

/** One room is worded alike for every side, so the wording must leave space for the longest. */
function doorShorts({ name, kind }: RoomSide, side: Side, place: number): string[] {
  const fits = (wording: string) => `${wording} north`.length <= MAX_SHORT_LENGTH;
  // A card that is not from the hand is the only one on offer, so its place is never needed.
  const wordings = [`Build ${name}`, name, `${name} (card ${place})`, `Build ${kind}`, `Build card ${place}`];
  return wordings.filter(fits).map((wording) => `${wording} ${side}`);
}

export function explainDoor(context: OfferContext, card: string, door: Door, isFromHand: boolean): OfferDraft {
  const printed = cardOf(context.pack, card);
  const room = roomSideOf(context.pack, card);
  const { side } = door;
  const placed = onlyTurning(context, card, door);
  const lostItem = isFromHand && !isMonster(printed) ? printed.item : undefined;
  const isTowardBoss = sideToward(door.cell, [CENTRE]).includes(side);
  return {
    shorts: doorShorts(room, side, subjectOf(context).hand.indexOf(card) + 1),
    group: isFromHand ? 'Build a room' : `Where the ${room.name} goes`,
    detail: paragraph(
      sentences(
        `build the ${room.name} to the ${side}, at ${beyond(door.cell, side)}${isTowardBoss ? ', toward the boss' : ''}`,
        `it is a ${room.kind} with ${placed ? doorsText(doorsOf(context.pack, placed)) : doorShapeText(room.doors)}`,
        ...roomClauses(room),
        !placed && 'you choose how it is turned next',
      ),
      lostItem && `You give up its other side, the ${lostItem.kind} ${lostItem.name}. ${itemText(lostItem)}`,
    ),
    cards: [card],
    ...(placed && wakesBoss(context, placed) && { warning: WAKES_THE_BOSS }),
  };
}

export function explainBuild(context: OfferContext, { card, side }: ActionOf<'build'>): OfferDraft {
  if (side !== null) return explainDoor(context, card, { cell: cellOf(subjectOf(context)), side }, true);
  const { name } = monsterOf(context.pack, card);
  return {
    shorts: [fitted('Release ', name)],
    group: 'Release a monster',
    detail: paragraph(
      `Put the ${name} on the map at the nearest open door, to be fought for its loot. With no open door, it burns.`,
      textInPlay(context, card),
    ),
    cards: [card],
  };
}

function coveredText({ view, nameOf }: OfferContext, area: readonly Cell[]): string {
  const covered = membersIn(view, area).map(({ seat }) => nameOf(seat));
  return `its area will be ${listed(area) || 'empty'}, which holds ${listed(covered) || 'no adventurer'}`;
}

export function explainMonsterDoor(context: OfferContext, card: string, { cell, side }: Door): OfferDraft {
  const { name, area } = monsterOf(context.pack, card);
  const lair = beyond(cell, side);
  const covered = coveredText(context, areaAround(area, lair, turnsToFace(opposite(side))));
  return {
    shorts: [`Put it ${side} of ${cell}`, `${side} of ${cell}`],
    group: `Where the ${name} appears`,
    detail: paragraph(
      sentences(`the ${name} stands at ${lair} and blocks the ${side} door of ${cell}`, covered),
      textInPlay(context, card),
    ),
    cards: [card],
  };
}

export function whereDoorLeads(view: View, cell: Cell, side: Side): string {
  const next = beyond(cell, side);
  const neighbour = roomAt(view, next);
  if (next === CENTRE) return "meets the boss's gate";
  if (neighbour) return neighbour.doors.includes(opposite(side)) ? `joins the ${neighbour.name}` : 'meets a wall';
  if (!isEmpty(view, next)) return 'meets a monster';
  return sideToward(cell, [CENTRE]).includes(side) ? 'is open, toward the boss' : 'is open';
}

/** The sides of `cell` on which `others` mostly lie. */
function sideToward(cell: Cell, others: Cell[]): Side[] {
  const total = (axis: 'east' | 'south') => sum(others.map((other) => offsetOf(other)[axis] - offsetOf(cell)[axis]));
  const lean = { north: -total('south'), east: total('east'), south: total('south'), west: -total('east') };
  return SIDES.filter((side) => lean[side] > 0);
}

function turningShorts(doors: Side[], cell: Cell, area: Cell[]): string[] {
  const byDoors = doors.length === 1 ? `Door ${doors[0]}` : `Doors ${doors.join(', ')}`;
  const lean = sideToward(cell, area).join('-');
  return [doors.length === SIDES.length ? 'Doors on all sides' : byDoors, ...(lean ? [`Area to the ${lean}`] : [])];
}

function twistShorts(before: Placed, after: Placed): string[] {
  const isClockwise = (before.quarterTurns + 1) % SIDES.length === after.quarterTurns;
  return [fitted('', after.cell, isClockwise ? ' clockwise' : ' anticlockwise')];
}

function explainMonsterTwist(context: OfferContext, monster: Placed, quarterTurns: number): OfferDraft {
  const { name, area } = monsterOf(context.pack, monster.card);
  const facing = turned('south', quarterTurns);
  return {
    shorts: [fitted('', name, ` faces ${facing}`)],
    group: `Twist the ${name}`,
    detail: sentences(
      `the ${name} turns to face ${facing}`,
      coveredText(context, areaAround(area, monster.cell, quarterTurns)),
    ),
    cards: [monster.card],
  };
}

/** A new room, a starting room, or a twist of a room or a monster. */
export function explainTurning(context: OfferContext, { cell, quarterTurns }: ActionOf<'turn'>): OfferDraft {
  const { pack, view } = context;
  const monster = view.monsters.find((active) => active.cell === cell);
  if (monster) return explainMonsterTwist(context, monster, quarterTurns);

  const before = roomAt(view, cell);
  const room = { card: before?.card ?? view.pending?.card ?? '', cell, quarterTurns };
  const side = roomSideOf(pack, room.card);
  const doors = doorsOf(pack, room);
  const [, ...area] = wardArea(pack, room);
  const twisted = view.pending?.kind === 'effect' ? before : undefined;
  return {
    shorts: twisted ? twistShorts(twisted, room) : turningShorts(doors, cell, area),
    group: `${twisted ? 'Twist' : 'Turn'} the ${side.name} at ${cell}`,
    detail: sentences(
      `the ${side.name} will have ${doorsText(doors)}`,
      ...doors.map((door) => `the ${door} door ${whereDoorLeads(view, cell, door)}`),
      area.length > 0 && `its area will be ${listed(area)}`,
      ...roomClauses(side),
    ),
    cards: [room.card],
    ...(wakesBoss(context, room) && { warning: WAKES_THE_BOSS }),
  };
}
