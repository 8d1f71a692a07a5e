/** Changing rooms that are already built: burn, shift, twist (D26, D27, D29). */
import { removeOne } from '../../shared/deck.js';
import { beyond, type Cell } from '../grid.js';
import { type Door, doorsOf, requireRoom, roomAt, wardArea } from '../map.js';
import { membersIn } from '../party.js';
import type { Frame, Placed, World } from '../state.js';
import type { RuleContext } from '../types.js';
import { moveInto } from './movement.js';
import { burnCards, upkeep } from './upkeep.js';

/** Takes a cell's whole pile off the map, bottom card first. */
export function liftPile(world: World, cell: Cell): string[] {
  const room = requireRoom(world, cell);
  removeOne(world.rooms, room);
  return [...room.under, room.card];
}

export function burnRoom(context: RuleContext, cell: Cell): void {
  burnCards(context, liftPile(context.world, cell), 'map', { cell });
  upkeep(context);
}

export function turnRoom(context: RuleContext, { cell, quarterTurns }: Placed): void {
  const room = requireRoom(context.world, cell);
  room.quarterTurns = quarterTurns;
  const layout = { doors: doorsOf(context.pack, room), quarterTurns, area: wardArea(context.pack, room) };
  context.emit({ type: 'dungeon.room-turned', card: room.card, cell, ...layout });
  upkeep(context);
}

/** Adventurers in the room move with it. Those in a room that it covers enter it; returns their `enter` frames. */
export function shiftRoom(context: RuleContext, { cell: from, side }: Door): Frame[] {
  const { world } = context;
  const to = beyond(from, side);
  const room = requireRoom(world, from);
  const covered = roomAt(world, to)?.card ?? null;
  const beneath = membersIn(world, [to]);

  if (covered) room.under.unshift(...liftPile(world, to));
  room.cell = to;
  const riders = membersIn(world, [from]);
  for (const rider of riders) Object.assign(rider, { cell: to, upsets: rider.upsets + 1 });
  const carried = riders.map(({ seat }) => seat);
  context.emit({
    type: 'dungeon.shifted',
    card: room.card,
    from,
    to,
    covered,
    carried,
    area: wardArea(context.pack, room),
  });
  upkeep(context);
  return beneath.map((hero) => moveInto(context, hero, to, 'covered'));
}
