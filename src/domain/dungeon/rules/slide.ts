/** A slide, room by room, with a pause in each shrine that it passes through (D28). */

import { call, done, wait } from '../../engine/next.js';
import { innermost } from '../../shared/stack.js';
import { withCause } from '../causes.js';
import { beyond } from '../grid.js';
import { connectedSides, requireRoom } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import { cellOf, currentTurn, memberAt } from '../party.js';
import type { FrameOf } from '../state.js';
import type { Offer, Position, RulesOf } from '../types.js';
import { abilityOffers } from './equipment.js';
import { hasAttacked } from './foe-health.js';
import { moveInto } from './movement.js';
import { passOffer } from './snacks.js';

function goesOn(position: Position, { seat, side, upsets, roomsLeft }: FrameOf<'slide'>): boolean {
  const hero = memberAt(position.world, seat);
  return hero.upsets === upsets && roomsLeft !== 0 && connectedSides(position, cellOf(hero)).includes(side);
}

export const slide: RulesOf<'slide'> = {
  advance(frame, context) {
    if (!goesOn(context, frame)) return done();
    const { world, pack, inForce } = context;
    const hero = memberAt(world, frame.seat);
    const to = beyond(cellOf(hero), frame.side);
    const entered = moveInto(withCause(context, frame), hero, to, 'slide');
    frame.upsets = hero.upsets;
    if (frame.roomsLeft !== undefined) frame.roomsLeft -= 1;

    // In the room where a slide ends, the turn's own list offers the shrine.
    const isShrine = roomSideOf(pack, requireRoom(world, to).card).kind === 'shrine';
    const pauses = inForce.slidesOfferShrines && isShrine && goesOn(context, frame);
    return pauses ? call({ kind: 'shrine', seat: frame.seat }) : call(entered);
  },
};

/** Abilities are for the adventurer whose turn it is, until a Halt or an attack ends it (D13). */
function shrineOffer({ seat }: FrameOf<'shrine'>, position: Position): Offer | undefined {
  const { world } = position;
  const turn = currentTurn(world);
  if (turn.seat !== seat || turn.halted || hasAttacked(position)) return undefined;
  const hero = memberAt(world, seat);
  const source = `${requireRoom(world, cellOf(hero)).card}-room`;
  return abilityOffers(position, hero, 'choice').find(({ action }) => 'source' in action && action.source === source);
}

export const shrine: RulesOf<'shrine'> = {
  advance: (frame, context) => (shrineOffer(frame, context) ? wait : done()),

  prompts(frame, position) {
    const { pack, world, stack } = position;
    const { seat } = frame;
    const use = shrineOffer(frame, position);
    if (!use) return [];
    const useAndSlideOn: Offer = {
      ...use,
      take(context) {
        const next = use.take(context);
        return next.step === 'call' ? done(...next.frames) : next;
      },
    };
    const pass = passOffer(`Slide on ${innermost(stack, 'slide').side}`, (context) => {
      context.emit({ type: 'dungeon.declined', seat, what: 'shrine' });
      return done();
    });
    const { card, cell } = requireRoom(world, cellOf(memberAt(world, seat)));
    const text = () => `You are sliding through the ${roomSideOf(pack, card).name} at ${cell}. Use it?`;
    return [
      { seat, blocking: true, text, offers: [useAndSlideOn, pass], explain: () => 'First use the shrine, or pass.' },
    ];
  },
};
