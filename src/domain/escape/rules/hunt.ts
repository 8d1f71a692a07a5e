/** The mindless Ooze's round (E29). */
import { call, done } from '../../engine/next.js';
import { leaders, rollOff, sum } from '../../shared/ranking.js';
import type { Face } from '../pack/schema.js';
import { distance, oozeWays, type Sewer, type Square } from '../sewer.js';
import type { Boggart } from '../state.js';
import type { RuleContext, RulesOf } from '../types.js';
import { boggartAt, boggartNamed, runners, sewerAt } from './figures.js';
import { currentOozeRound, distanceFromOoze, slide, stepsLeft } from './ooze.js';

const TIE_BREAK_RANK: Record<Face, number> = { critical: 3, hit: 2, shield: 1, blank: 0 };

function choosePrey(context: RuleContext): Boggart {
  const nearest = leaders(runners(context.world), (boggart) => -distanceFromOoze(context, boggart));
  const richest = leaders(nearest, (boggart) => boggart.goods);
  const prey = rollOff(richest, (boggart) => {
    const die = context.chance.roll(context.pack.die);
    context.emit({ type: 'escape.prey-rolled', boggart: boggart.id, die });
    return TIE_BREAK_RANK[die];
  });
  context.emit({ type: 'escape.prey-chosen', boggart: prey.id });
  return prey;
}

/** A shortest path, without its first square. Straight ways are listed first, so they are preferred. */
function pathToward(sewer: Sewer, from: Square, goal: Square): Square[] {
  const away = (square: Square) => distance(sewer, 'ooze', goal, square);
  const next = oozeWays(sewer, from).find((way) => away(way.to) < away(from));
  return next ? [next.to, ...pathToward(sewer, next.to, goal)] : [];
}

export const hunt: RulesOf<'hunt'> = {
  advance(frame, context) {
    const { world } = context;
    const round = currentOozeRound(world);
    if (stepsLeft(round) === 0 || runners(world).length === 0) return done();

    const boggartMoves = sum(world.boggarts.map((boggart) => boggart.moves));
    if (frame.prey === null || frame.boggartMoves !== boggartMoves) {
      frame.prey = choosePrey(context).id;
      frame.boggartMoves = boggartMoves;
    }

    const prey = boggartNamed(world, frame.prey);
    const path = pathToward(sewerAt(context), world.ooze.square, prey.square).slice(0, stepsLeft(round));
    round.stepsTaken += path.length;
    // The prey is the nearest boggart, so only the last square of the path can hold one.
    const square = path.at(-1);
    if (square && boggartAt(world, square)) {
      slide(context, path.slice(0, -1));
      return call({ kind: 'swallow', square });
    }
    slide(context, path);
    return done();
  },
};
