/** Building rooms, from the hand or by a card's effect (D12). */

import { call, done, wait } from '../../engine/next.js';
import { removeOne } from '../../shared/deck.js';
import { answerableByOrders } from '../../shared/prompts.js';
import { withCause } from '../causes.js';
import { beyond } from '../grid.js';
import { buildTurnings, type Door, doorsOf, openSides, wardArea } from '../map.js';
import { cardOf, isMonster, roomSideOf } from '../pack/lookup.js';
import { doorShapeText } from '../pack/text.js';
import { cellOf } from '../party.js';
import type { FrameOf, Hero, Placed } from '../state.js';
import type { Next, Offer, Position, RuleContext, RulesOf } from '../types.js';
import { takenFrom } from './deck.js';
import { nearestDoors } from './monsters.js';
import { upkeep } from './upkeep.js';
import { buildWording, cardPhrases, turningWording } from './wording.js';

function buildLabel({ pack }: Position, card: string, door: Door): string {
  const { name, kind, doors } = roomSideOf(pack, card);
  return `Build ${name} ${door.side} at ${beyond(door.cell, door.side)}: a ${kind} with ${doorShapeText(doors)}`;
}

export function buildOffers(position: Position, hero: Hero): Offer[] {
  const { pack } = position;
  const from = cellOf(hero);
  const sides = openSides(position, from);

  return hero.hand.flatMap((card): Offer[] => {
    const printed = cardOf(pack, card);
    const phrases = () => {
      const [nickname = '', place = '', ...names] = cardPhrases(pack, hero.hand, card);
      return [place, nickname, ...names, ...(isMonster(printed) ? [] : [printed.room.name])];
    };
    const placing = (frame: FrameOf<'monster' | 'build'>) => (context: RuleContext) => {
      removeOne(hero.hand, card);
      context.world.stirred = true;
      return call({ ...frame, ...takenFrom(context, 'hand') });
    };

    if (isMonster(printed)) {
      const where = () =>
        nearestDoors(position, from).length > 0 ? 'at the nearest open door' : 'with no open door, so that it burns';
      const say = () => buildWording(`Let the ${printed.name} loose ${where()}`, ['build'], phrases());
      return [
        {
          action: { type: 'dungeon.build', card, side: null },
          say,
          take: placing({ kind: 'monster', card, from, chooser: hero.seat }),
        },
      ];
    }
    return sides.map((side) => ({
      action: { type: 'dungeon.build', card, side },
      say: () =>
        buildWording(buildLabel(position, card, { cell: from, side }), ['build'], phrases(), [
          side,
          beyond(from, side),
        ]),
      take: placing({ kind: 'build', card, from, side, chooser: hero.seat }),
    }));
  });
}

function place(context: RuleContext, frame: FrameOf<'build'>, room: Placed): Next {
  const { chooser, source } = frame;
  context.world.rooms.push({ ...room, under: [] });
  withCause(context, frame).emit({
    type: 'dungeon.built',
    seat: chooser,
    card: room.card,
    cell: room.cell,
    doors: doorsOf(context.pack, room),
    quarterTurns: room.quarterTurns,
    area: wardArea(context.pack, room),
    ...(source && { source }),
  });
  upkeep(context);
  return done();
}

function doorOffers(frame: FrameOf<'build'>, position: Position): Offer[] {
  return openSides(position, frame.from).map((side) => ({
    action: { type: 'dungeon.pick-side', cell: frame.from, side },
    say: () =>
      buildWording(
        buildLabel(position, frame.card, { cell: frame.from, side }),
        ['door', 'build'],
        [side, beyond(frame.from, side)],
      ),
    take() {
      frame.side = side;
      return call();
    },
  }));
}

/** Asks for the door and then the turning, each only if there is a choice. */
export const build: RulesOf<'build'> = {
  advance(frame, context) {
    const { card, from, chooser, source } = frame;
    const sides = openSides(context, from);
    if (sides.length === 1) frame.side = sides[0] ?? null;

    const [room, ...others] = frame.side ? buildTurnings(context.pack, card, { cell: from, side: frame.side }) : [];
    if (room && others.length === 0) return place(context, frame, room);
    withCause(context, frame).emit({ type: 'dungeon.building', seat: chooser, card, ...(source && { source }) });
    upkeep(context);
    return wait;
  },

  prompts(frame, position) {
    const { pack } = position;
    const { card, from, side, chooser: seat, unasked = false } = frame;
    const { name } = roomSideOf(pack, card);
    if (side === null) {
      const text = () => `Choose a door for the ${name}`;
      return [answerableByOrders({ seat, blocking: true, text, offers: doorOffers(frame, position) }, unasked)];
    }

    const offers = buildTurnings(pack, card, { cell: from, side }).map(
      (room, index): Offer => ({
        action: { type: 'dungeon.turn', cell: room.cell, quarterTurns: room.quarterTurns },
        say: () => turningWording(pack, room, index),
        take: (context) => place(context, frame, room),
      }),
    );
    const explain = () => `First choose how the ${name} lies.`;
    const text = () => `Choose how the ${name} lies at ${beyond(from, side)}`;
    return [answerableByOrders({ seat, blocking: true, text, offers, explain }, unasked)];
  },
};
