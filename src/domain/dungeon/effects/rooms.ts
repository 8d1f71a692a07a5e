/** Effects that change the map (D26, D27, D29). */
import { removeOne } from '../../shared/deck.js';
import { beyond, SIDES } from '../grid.js';
import { openSides, roomAt } from '../map.js';
import { cardOf, isMonster, roomSideOf } from '../pack/lookup.js';
import { cellOf, currentTurn, membersIn } from '../party.js';
import { roomsBeside, roomsInReach, shiftsOf, twistsOf } from '../reach.js';
import { shuffleIn, takenFrom } from '../rules/deck.js';
import * as rooms from '../rules/rooms.js';
import { upkeep } from '../rules/upkeep.js';
import { buildWording, memberPhrases, roomNote, turningText } from '../rules/wording.js';
import type { Placed } from '../state.js';
import { sidesFor } from './movement.js';
import { type EffectRules, type Outcome, withoutFrames } from './outcomes.js';

export const build: EffectRules<'build'> = (position, effect, { hero, chooser, forced, ownCard }) => {
  const { pack, world } = position;
  const from = cellOf(hero);
  const pile = effect.from === 'deck' ? world.deck : world.burnPile;
  const card = pile.findLast((id) => effect.from === 'deck' || (id !== ownCard && !isMonster(cardOf(pack, id))));
  if (!card || openSides(position, from).length === 0) return [];
  const apply: Outcome['apply'] = () => {
    removeOne(pile, card);
    world.stirred = true;
    const unasked = forced && chooser !== currentTurn(world).seat;
    const placing = { card, from, chooser, unasked };
    return [
      isMonster(cardOf(pack, card))
        ? { kind: 'monster', ...placing, ...takenFrom(position, 'deck') }
        : { kind: 'build', side: null, ...placing, ...takenFrom(position, effect.from) },
    ];
  };
  return [{ apply }];
};

export const shift: EffectRules<'shift'> = (position, { reach, way }, cast) =>
  shiftsOf(position, roomsInReach(position, cellOf(cast.hero), reach), sidesFor(position, way, cast)).map(
    ({ cell, side }) => ({
      offer: {
        action: { type: 'dungeon.pick-side', cell, side },
        say() {
          const covered = roomAt(position.world, beyond(cell, side));
          const covering = covered ? `, covering the ${roomSideOf(position.pack, covered.card).name}` : '';
          const label = `Shift ${cell} ${side} to ${beyond(cell, side)}${covering}`;
          return buildWording(label, ['shift'], cell === cast.hero.cell ? [cell, ''] : [cell], [side]);
        },
      },
      apply: (context) => rooms.shiftRoom(context, { cell, side }),
    }),
  );

const CLOCKWISE = ['clockwise', 'cw', 'right'];
const ANTICLOCKWISE = ['anticlockwise', 'counterclockwise', 'ccw', 'left'];

/** `twist S3 clockwise`, or `anticlockwise`. If both directions give the same result (`eitherWay`), one offer accepts both words. */
export function twistOffer(before: Placed, after: Placed, label: () => string, eitherWay = false): Outcome['offer'] {
  const isClockwise = (before.quarterTurns + 1) % SIDES.length === after.quarterTurns;
  const ways = isClockwise ? [...CLOCKWISE, ...(eitherWay ? ANTICLOCKWISE : [])] : ANTICLOCKWISE;
  return {
    action: { type: 'dungeon.turn', cell: after.cell, quarterTurns: after.quarterTurns },
    say: () => buildWording(`Twist ${after.cell} ${ways[0]}: ${label()}`, ['twist'], [after.cell, ''], ways),
  };
}

export const twist: EffectRules<'twist'> = (position, { reach }, { hero }) =>
  roomsInReach(position, cellOf(hero), reach).flatMap((room) =>
    twistsOf(position, room).map((twisted, _index, twists) => ({
      offer: twistOffer(room, twisted, () => turningText(position.pack, twisted), twists.length === 1),
      apply: withoutFrames((context) => rooms.turnRoom(context, twisted)),
    })),
  );

/** An occupied room does not burn: one adventurer in it takes 1 damage instead. */
export const burnRoom: EffectRules<'burn-room'> = (position, _effect, { hero }) =>
  roomsBeside(position, cellOf(hero)).flatMap(({ cell }): Outcome[] => {
    const inside = membersIn(position.world, [cell]);
    if (inside.length === 0) {
      const say = () => buildWording(`Burn ${roomNote(position, cell)}`, ['burn', ''], [cell]);
      return [
        {
          offer: { action: { type: 'dungeon.pick-cell', cell }, say },
          apply: withoutFrames((context) => rooms.burnRoom(context, cell)),
        },
      ];
    }
    return inside.map((victim) => ({
      offer: {
        action: { type: 'dungeon.pick-seat', seat: victim.seat },
        say: (nameOf) =>
          buildWording(
            `Scorch ${cell}: ${nameOf(victim.seat)} takes 1 damage`,
            ['hurt', 'burn'],
            [...memberPhrases(nameOf, victim), cell],
          ),
      },
      apply: () => [{ kind: 'hit', seat: victim.seat, amount: 1 }],
    }));
  });

export const shuffleRoom: EffectRules<'shuffle-room'> = (position, _effect, { hero }) =>
  roomsBeside(position, cellOf(hero))
    .filter(({ cell }) => membersIn(position.world, [cell]).length === 0)
    .map(({ cell }) => ({
      offer: {
        action: { type: 'dungeon.pick-cell', cell },
        say: () => buildWording(`Shuffle ${roomNote(position, cell)} into the deck`, ['shuffle', ''], [cell]),
      },
      apply: withoutFrames((context) => {
        shuffleIn(context, rooms.liftPile(context.world, cell), 'map', { cell });
        upkeep(context);
      }),
    }));
