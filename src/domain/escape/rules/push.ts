/** A push, from a step or a brute's shove: choose the square, let the victim answer, move both (E13, E21, E24). */

import { call, done, wait } from '../../engine/next.js';
import { answerableByOrders } from '../../shared/prompts.js';
import { figureName } from '../names.js';
import { allWays, type Square, type Way } from '../sewer.js';
import type { Boggart, Frame, FrameOf, Paid } from '../state.js';
import type { Next, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { couldHoldCard, reactionPrompt } from './cards.js';
import { causingCard } from './causes.js';
import { boggartAt, boggartNamed, isFree, isOutOfTurn, rubbleAt, sewerAt, stampOf, unmovedSince } from './figures.js';
import { moveTo } from './landing.js';
import { paidWith, paymentFields } from './payment.js';
import { wayWording } from './wording.js';

/** Where a pushed boggart may go: any free neighbour. The mover still fills the square that it comes from. */
export function pushWays(position: Position, square: Square): Way[] {
  return allWays(sewerAt(position), square).filter((way) => isFree(position.world, way.to));
}

/** A step's payment, or the shield that a shove costs. */
type PushCost = Paid & { pay?: 'die' | 'token' };

export function beginPush(context: RuleContext, mover: Boggart, victim: Boggart, cost: PushCost): Frame {
  const { pay, die } = cost;
  const enters = pay === undefined;
  context.emit({
    type: 'escape.push-began',
    boggart: mover.id,
    target: victim.id,
    enters,
    from: mover.square,
    to: victim.square,
    ...(pay && { pay }),
    ...paymentFields(context, mover.id, cost),
    shields: mover.shields,
    ...causingCard(context),
  });
  const target = { square: victim.square, to: null };
  return { kind: 'push', actor: stampOf(mover), ...target, enters, cancelled: false, ...paidWith(context, die) };
}

/** A step into a square that nobody holds. */
export function walk(context: RuleContext, boggart: Boggart, to: Square, paid: Paid): Next {
  const { id, square: from } = boggart;
  context.emit({
    type: 'escape.moved',
    boggart: id,
    from,
    to,
    ...paymentFields(context, id, paid),
    ...causingCard(context),
  });
  return done(moveTo(boggart, to));
}

function complete(
  context: RuleContext,
  { square, enters }: FrameOf<'push'>,
  mover: Boggart,
  victim: Boggart,
  to: Square,
): Next {
  const ontoRubble = rubbleAt(context.world, to) !== undefined;
  const pusher = { boggart: mover.id, square: mover.square };
  context.emit({ type: 'escape.pushed', ...pusher, target: victim.id, from: square, to, enters, ontoRubble });
  const victimLands = moveTo(victim, to);
  return enters ? done(victimLands, moveTo(mover, square)) : done(victimLands);
}

function squarePrompt(frame: FrameOf<'push'>, position: Position, mover: Boggart, victim: Boggart): Prompt {
  return {
    seat: mover.seat,
    blocking: true,
    text: (nameOf) => `Choose where ${figureName(position.pack, nameOf, victim.id)} is pushed from ${frame.square}`,
    offers: pushWays(position, frame.square).map((way) => ({
      action: { type: 'escape.push', to: way.to },
      say: (nameOf) => wayWording(position, nameOf, 'push', 'Push it', way),
      take() {
        frame.to = way.to;
        return call();
      },
    })),
    explain: () => 'First choose a free square next to the pushed boggart.',
  };
}

export const push: RulesOf<'push'> = {
  advance(frame, context) {
    const { world } = context;
    const mover = unmovedSince(world, frame.actor);
    const victim = boggartAt(world, frame.square);
    if (mover && !frame.cancelled && !victim && frame.enters) return walk(context, mover, frame.square, frame);

    const ways = pushWays(context, frame.square);
    if (!mover || !victim || frame.cancelled || ways.length === 0) {
      context.emit({ type: 'escape.wasted', boggart: frame.actor.boggart, what: 'push' });
      return done();
    }

    if (!ways.some((way) => way.to === frame.to)) frame.to = null;
    if (frame.to === null) return wait;

    // Nobody needs asking whether to resist their own push.
    if (victim.seat === mover.seat || !couldHoldCard(world, victim))
      return complete(context, frame, mover, victim, frame.to);
    context.emit({ type: 'escape.push-aimed', boggart: mover.id, target: victim.id, to: frame.to });
    return wait;
  },

  prompts(frame, position) {
    const { world, pack } = position;
    const mover = boggartNamed(world, frame.actor.boggart);
    const victim = boggartAt(world, frame.square);
    const { to } = frame;
    if (!victim) return [];
    if (to === null)
      return [answerableByOrders(squarePrompt(frame, position, mover, victim), isOutOfTurn(position, mover.seat))];
    return [
      reactionPrompt(position, victim, {
        moments: ['before-push'],
        text: (nameOf) =>
          `${figureName(pack, nameOf, mover.id)} is pushing ${figureName(pack, nameOf, victim.id)} to ${to}`,
        passLabel: 'Be pushed',
        onPass: (context) => complete(context, frame, mover, victim, to),
      }),
    ];
  },
};
