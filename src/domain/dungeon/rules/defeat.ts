/** After a lost roll and its wounds: burn pips, then the foe's ability (D23). */

import { call, done, wait } from '../../engine/next.js';
import type { Seat } from '../../engine/ruleset.js';
import { byId } from '../../shared/deck.js';
import { counted } from '../../shared/phrases.js';
import { answerableByOrders } from '../../shared/prompts.js';
import { clockwiseFrom } from '../../shared/ranking.js';
import { causeField, withCause } from '../causes.js';
import { forcedEffects } from '../effects/outcomes.js';
import { foesOf } from '../foes.js';
import { foeName } from '../pack/lookup.js';
import { isIn, membersIn } from '../party.js';
import type { Frame, FrameOf, World } from '../state.js';
import type { Offer, Position, RulesOf } from '../types.js';
import { burnRoom } from './rooms.js';
import { buildWording, memberPhrases, roomNote } from './wording.js';

/** The attacker, or if it has left the game, the next seat that has not. */
function chooserFor(world: World, attacker: Seat): Seat {
  const inLine = clockwiseFrom(world.party, attacker);
  return inLine.find(isIn)?.seat ?? attacker;
}

/** What the next pip can take: an empty room of the area, or with none left, an adventurer in it. */
function pipOffers(frame: FrameOf<'defeat'>, position: Position): { offers: Offer[]; areRooms: boolean } {
  const { world } = position;
  const { area } = byId(foesOf(position), frame.foe);
  const cause = causeField(position, 'burn-pip', frame.foe);
  const emptyRooms = world.rooms.filter(({ cell }) => area.includes(cell) && membersIn(world, [cell]).length === 0);
  const burnings = emptyRooms.map(
    ({ cell }): Offer => ({
      action: { type: 'dungeon.pick-cell', cell },
      say: () => buildWording(`Burn ${roomNote(position, cell)}`, ['burn', ''], [cell]),
      take(context) {
        frame.pips -= 1;
        burnRoom(withCause(context, cause), cell);
        return call();
      },
    }),
  );
  if (burnings.length > 0) return { offers: burnings, areRooms: true };

  const wounds = membersIn(world, area).map(
    (member): Offer => ({
      action: { type: 'dungeon.pick-seat', seat: member.seat },
      say: (nameOf) =>
        buildWording(`${nameOf(member.seat)} takes 1 damage`, ['hurt', ''], memberPhrases(nameOf, member)),
      take() {
        frame.pips -= 1;
        return call({ kind: 'hit', seat: member.seat, amount: 1, ...cause });
      },
    }),
  );
  return { offers: wounds, areRooms: false };
}

function abilityFrames({ foe, attacker, fighters }: FrameOf<'defeat'>, position: Position): Frame[] {
  const { ability } = byId(foesOf(position), foe);
  if (!ability) return [];
  return (ability.on === 'attacker' ? [attacker] : fighters).map((seat) => ({
    ...forcedEffects(seat, ability.effects, foe),
    ...causeField(position, 'foe-ability', foe),
  }));
}

export const defeat: RulesOf<'defeat'> = {
  advance(frame, context) {
    const { offers, areRooms } = pipOffers(frame, context);
    const [first] = offers;
    if (frame.pips === 0 || !first) return done(...abilityFrames(frame, context));
    const isNoChoice = offers.length <= (areRooms ? frame.pips : 1);
    return isNoChoice ? first.take(context) : wait;
  },

  prompts(frame, position) {
    const { offers, areRooms } = pipOffers(frame, position);
    const text = () =>
      `The ${foeName(position.pack, frame.foe)} won, and has ${counted(frame.pips, 'burn pip')} left: choose ${areRooms ? 'a room to burn' : 'who takes 1 damage'}`;
    const seat = chooserFor(position.world, frame.attacker);
    return [answerableByOrders({ seat, blocking: true, text, offers }, seat !== frame.attacker)];
  },
};
