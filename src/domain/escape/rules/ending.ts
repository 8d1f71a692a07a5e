/** Who has won (E33 to E35). */
import { finish } from '../../engine/next.js';
import type { Seat } from '../../engine/ruleset.js';
import { leaders, sum } from '../../shared/ranking.js';
import type { World } from '../state.js';
import type { Next, RuleContext } from '../types.js';
import { kill } from './death.js';
import { gangOf, oozeLives, runners } from './figures.js';

export function scoreOf(world: World, seat: Seat) {
  const out = gangOf(world, seat).filter((boggart) => boggart.status === 'escaped');
  return { seat, goods: sum(out.map((boggart) => boggart.goods)), boggarts: out.length };
}

/** The Ooze's score, which has no bearing on who wins (E34). */
export function swallowedCount(world: World): number {
  return world.boggarts.filter((boggart) => boggart.status === 'swallowed').length;
}

/** Ends the game. Anyone still in the sewer has run out of time, and then the Ooze has not won. */
export function endGame(context: RuleContext): Next {
  const { world } = context;
  const stragglers = runners(world);
  for (const boggart of stragglers) kill(context, boggart, 'time');

  const scores = world.hands.map((_, seat) => scoreOf(world, seat));
  const ooze = { seat: world.ooze.seat, swallowed: swallowedCount(world) };
  const ended = (ending: 'gang' | 'ooze' | 'nobody', winners: Seat[]) =>
    finish(winners, { type: 'escape.finished', ending, winners, scores, ooze });

  const gangsOut = scores.filter((score) => score.boggarts > 0);
  if (gangsOut.length > 0) {
    const richest = leaders(gangsOut, (score) => score.goods);
    const winners = leaders(richest, (score) => score.boggarts).map((score) => score.seat);
    return ended('gang', winners);
  }
  if (stragglers.length > 0 || !oozeLives(world)) return ended('nobody', []);
  return ended('ooze', world.ooze.seat === null ? [] : [world.ooze.seat]);
}
