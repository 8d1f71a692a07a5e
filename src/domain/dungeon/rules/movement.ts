/** Changing rooms, and the trap that may be waiting (D9, D16, D28). */
import { call, done } from '../../engine/next.js';
import type { EventOf } from '../events.js';
import { beyond, type Cell } from '../grid.js';
import { connectedSides, requireRoom } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import { cellOf, currentTurn, memberAt, statsOf, stepsLeft } from '../party.js';
import type { Frame, Hero } from '../state.js';
import type { Offer, Position, RuleContext, RulesOf } from '../types.js';
import { beginRoll } from './dice.js';
import { upkeep } from './upkeep.js';
import { buildWording, roomNote } from './wording.js';

/** Puts an adventurer in a room, and returns the frame that resolves entering it. */
export function moveInto(context: RuleContext, hero: Hero, cell: Cell, how: EventOf<'dungeon.moved'>['how']): Frame {
  const { world } = context;
  const from = cellOf(hero);
  hero.cell = cell;
  hero.upsets += 1;
  world.stirred = true;
  context.emit({ type: 'dungeon.moved', seat: hero.seat, from, cell, card: requireRoom(world, cell).card, how });
  upkeep(context);
  return { kind: 'enter', seat: hero.seat };
}

export function moveOffers(position: Position, hero: Hero): Offer[] {
  if (stepsLeft(position, hero) === 0) return [];
  return connectedSides(position, cellOf(hero)).map((side) => {
    const to = beyond(cellOf(hero), side);
    return {
      action: { type: 'dungeon.move', to },
      say: () => buildWording(`Move ${side} to ${roomNote(position, to)}`, ['move', ''], [side, to]),
      take(context) {
        currentTurn(context.world).stepsTaken += 1;
        return call(moveInto(context, hero, to, 'walk'));
      },
    };
  });
}

export const enter: RulesOf<'enter'> = {
  advance({ seat }, context) {
    const { world, pack, chance } = context;
    const hero = memberAt(world, seat);
    if (hero.cell === null) return done();

    // The room is looked up now, so one that was left or covered while this frame waited does not spring.
    const { card } = requireRoom(world, hero.cell);
    const room = roomSideOf(pack, card);
    const { sprung } = currentTurn(world);
    if (room.kind !== 'trap' || sprung.some((earlier) => earlier.seat === seat && earlier.card === card)) return done();

    sprung.push({ seat, card });
    const { speed, traps } = statsOf(context, hero);
    const dice = [{ seat, value: chance.roll(pack.die) }];
    return done(
      beginRoll(context, { against: card, dice, bonus: speed + traps, foeDice: [], foeBonus: room.challenge }),
    );
  },
};
