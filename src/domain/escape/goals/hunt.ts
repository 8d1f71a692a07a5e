/** The goal of an Ooze that has a player. */
import { byId } from '../../shared/deck.js';
import { capitalised } from '../../shared/phrases.js';
import { leaders } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { boggartOn, stepsFromOoze } from '../bot/analysis.js';
import { distance, oozeWays, type Square } from '../sewer.js';
import { type Decision, type GoalContext, type HuntGoal, isRunner, nameOfFigure, ofType, type Runner } from './goal.js';

/** With no target: the nearest boggart, and among those the one with most goods. */
function preyOf(context: GoalContext, { target }: HuntGoal): Runner | undefined {
  const { boggarts } = context.view;
  const runners = (target ? [byId(boggarts, target)] : boggarts).filter(isRunner);
  const nearest = leaders(runners, ({ square }) => -stepsFromOoze(context, square));
  return leaders(nearest, ({ goods }) => goods)[0];
}

/** A shortest route from the Ooze to its prey. It goes around other boggarts where that takes no longer. */
export function huntRoute(context: GoalContext, goal: HuntGoal): Square[] | undefined {
  const { sewer, view } = context;
  const prey = preyOf(context, goal);
  if (!prey || !view.ooze.square) return undefined;
  const away = (square: Square) => distance(sewer, 'ooze', prey.square, square);

  // Layer by layer toward the prey, keeping for each square the route that meets the fewest boggarts.
  let layer = new Map([[view.ooze.square, { squares: [view.ooze.square], met: 0 }]]);
  while (layer.size > 0 && !layer.has(prey.square)) {
    const next: typeof layer = new Map();
    for (const [from, route] of layer) {
      for (const { to } of oozeWays(sewer, from).filter((way) => away(way.to) < away(from))) {
        const met = route.met + (boggartOn(context, to) ? 1 : 0);
        if (met < (next.get(to)?.met ?? Number.POSITIVE_INFINITY))
          next.set(to, { squares: [...route.squares, to], met });
      }
    }
    layer = next;
  }
  return layer.get(prey.square)?.squares;
}

export function decideHunt(goal: HuntGoal, context: GoalContext, legal: Action[]): Decision {
  const { ooze, oozeRound } = context.view;
  if (ooze.square === null) return { kind: 'done' };
  const [end] = ofType(legal, 'escape.end');
  if (!oozeRound || !end) return { kind: 'later', detail: 'You have a question to answer before the Ooze can hunt.' };
  if (goal.target && !preyOf(context, goal))
    return { kind: 'stop', detail: `${capitalised(nameOfFigure(context, goal.target))} is no longer in the sewer.` };

  const next = huntRoute(context, goal)?.[1];
  const slide = ofType(legal, 'escape.ooze-move').find(({ to }) => to === next);
  return { kind: 'act', action: ofType(legal, 'escape.reroll')[0] ?? slide ?? end };
}
