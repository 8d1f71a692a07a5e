/** A boggart's own step, paid for by dice, a card or a boost (E3, E13, E25). */
import { call, done, wait } from '../../engine/next.js';
import { isDiagonal } from '../../shared/compass.js';
import { figureName, OOZE } from '../names.js';
import { isLaid, stepWays, type Way } from '../sewer.js';
import type { Boggart, Frame, Paid } from '../state.js';
import type { Offer, Position, RuleContext, RulesOf } from '../types.js';
import { PASS, passOffer } from './cards.js';
import { logApplied } from './causes.js';
import { boggartAt, boggartNamed, figureAt, isOutOfTurn, sewerAt } from './figures.js';
import { paidWith, paymentFields } from './payment.js';
import { beginPush, pushWays, walk } from './push.js';
import { wayWording } from './wording.js';

/** The steps that a boggart could take now, if it can pay. */
export function openSteps(position: Position, boggart: Boggart): Way[] {
  const { world } = position;
  if (boggart.stuck) return [];
  const mayGoDiagonally = world.round?.boggart === boggart.id && world.round.diagonals > 0;
  return stepWays(sewerAt(position), boggart.square, mayGoDiagonally).filter(({ to }) => {
    const figure = figureAt(world, to);
    return figure === undefined || (figure !== OOZE && pushWays(position, to).length > 0);
  });
}

export function beginStep(context: RuleContext, boggart: Boggart, way: Way, die: Paid['die']): Frame {
  const { world } = context;
  if (world.round && isDiagonal(way.direction)) world.round.diagonals -= 1;
  return { kind: 'step', boggart: boggart.id, to: way.to, ...paidWith(context, die) };
}

export const step: RulesOf<'step'> = {
  advance(frame, context) {
    const { boggart: id, to } = frame;
    const boggart = boggartNamed(context.world, id);
    if (!isLaid(sewerAt(context), to)) {
      context.emit({
        type: 'escape.edge-reached',
        boggart: id,
        from: boggart.square,
        to,
        ...paymentFields(context, id, frame),
      });
      return call({ kind: 'lay', seat: boggart.seat });
    }
    const victim = boggartAt(context.world, to);
    return victim ? done(beginPush(context, boggart, victim, frame)) : walk(context, boggart, to, frame);
  },
};

export const boost: RulesOf<'boost'> = {
  advance({ boggart }, context) {
    if (openSteps(context, boggartNamed(context.world, boggart)).length === 0) return done();
    logApplied(context, boggart, 'boost');
    return wait;
  },

  prompts(frame, position) {
    const { world, pack } = position;
    const boggart = boggartNamed(world, frame.boggart);
    const steps = openSteps(position, boggart).map(
      (way): Offer => ({
        action: { type: 'escape.boost', to: way.to },
        say: (nameOf) => wayWording(position, nameOf, 'boost', 'Step', way),
        take: (context) => done(beginStep(context, boggart, way, 'boost')),
      }),
    );
    const stay = passOffer('Stay put', (context) => {
      context.emit({ type: 'escape.stayed', boggart: boggart.id, square: boggart.square });
      return done();
    });
    return [
      {
        seat: boggart.seat,
        blocking: true,
        text: (nameOf) => `Boost: ${figureName(pack, nameOf, boggart.id)} may take one step from ${boggart.square}`,
        offers: [...steps, stay],
        ...(isOutOfTurn(position, boggart.seat) && { reaction: { decline: PASS } }),
      },
    ];
  },
};
