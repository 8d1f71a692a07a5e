/** The steady bot: values each legal action by itself and takes the best. It runs, loots, and fights only when it pays. */
import type { Chance } from '../../engine/chance.js';
import type { Seat } from '../../engine/ruleset.js';
import { byId, countOf } from '../../shared/deck.js';
import { bestOf } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import type { Pack } from '../pack/schema.js';
import { STARS } from '../rules/dice.js';
import { columnOf, distance, type Square } from '../sewer.js';
import type { BoggartView, View } from '../view-schema.js';
import { type Analysis, analyse, boggartOn, gainsFor, hazard, VALUE } from './analysis.js';
import { attackValue, bonusOf, FIGHT_VALUE } from './attacks.js';
import { BEFORE_MOVING, cardValue } from './cards.js';
import { joinsFight, stepsToStrike } from './ooze-fight.js';
import { pushValue, shoveGain } from './pushes.js';

interface Decision extends Analysis {
  /** The boggart that the question is about. */
  subject: BoggartView | undefined;
  /** The seat that is choosing. */
  seat: Seat;
  gain(to: Square): number;
}

/** Cheaper payments first: a critical's second step might go to waste, and shields have other uses. */
const PAYMENT_BIAS = { free: 0.03, hit: 0.01, critical: 0.02, shields: 0, 'second-step': 0 };

function stepValue(decision: Decision, to: Square): number {
  const inTheWay = boggartOn(decision, to);
  const isFriend = inTheWay !== undefined && inTheWay.seat === decision.subject?.seat;
  return decision.gain(to) - (isFriend ? 0.05 : 0);
}

/** In a fight with the Ooze, a boggart walks up to it, and keeps its other dice for attacks. */
function moveValue(decision: Decision, { to, die }: Extract<Action, { type: 'escape.move' }>): number {
  const { subject } = decision;
  const { reach, extraDamage } = bonusOf(decision);
  if (!subject || !joinsFight(decision, subject, reach, extraDamage))
    return stepValue(decision, to) + PAYMENT_BIAS[die];
  const steps = stepsToStrike(decision, subject.square, reach);
  if (stepsToStrike(decision, to, reach) >= steps) return -1;
  const paymentCost = { free: 0, 'second-step': 0, shields: 0.1, hit: 0.3, critical: steps > 1 ? 0.2 : 0.4 }[die];
  return FIGHT_VALUE - hazard(decision, subject, to) - paymentCost;
}

/** A shove costs no step, so one that gains anything comes before the Brute walks away. */
function shoveValue(decision: Decision, { square, pay }: Extract<Action, { type: 'escape.shove' }>): number {
  const gain = decision.subject ? shoveGain(decision, decision.subject, square, pay) : 0;
  return gain > 0 ? BEFORE_MOVING + gain : -1;
}

/** The Ooze's player closes on the nearest boggart; a Decoy's player sends it at rivals, or away. */
function oozeStepValue(decision: Decision, to: Square): number {
  const nearest = (from: Square) =>
    Math.min(
      ...decision.view.boggarts.flatMap(({ square }) =>
        square ? [distance(decision.sewer, 'ooze', square, from)] : [],
      ),
    );
  const closer = nearest(decision.view.ooze.square ?? to) - nearest(to);
  return closer + 0.1 * (boggartOn(decision, to)?.goods ?? 0);
}

function decoyValue(decision: Decision, to: Square): number {
  const victim = boggartOn(decision, to);
  if (!victim) return -columnOf(to) / 100;
  return victim.seat === decision.subject?.seat ? -VALUE.life : VALUE.life;
}

function actionValue(decision: Decision, action: Action): number {
  const { view, subject } = decision;
  const dice = view.round?.dice ?? [];
  switch (action.type) {
    case 'escape.activate':
      // The boggart in front goes first, to clear the way.
      return 1 + columnOf(byId(view.boggarts, action.boggart).square ?? 'A0') / 100;
    case 'escape.move':
      return moveValue(decision, action);
    case 'escape.boost':
      return stepValue(decision, action.to);
    case 'escape.teleport':
      return decision.gain(action.to);
    case 'escape.swap': {
      const partner = byId(view.boggarts, action.boggart);
      return decision.gain(partner.square ?? '') - (partner.seat === subject?.seat ? 2 * VALUE.life : 0);
    }
    case 'escape.push':
      return subject ? pushValue(decision, decision.seat, subject, action.to) : 0;
    case 'escape.attack':
      return subject ? attackValue(decision, subject, action.square, STARS[action.die], bonusOf(decision)) : 0;
    case 'escape.shield':
      return countOf(dice, 'shield') % 2 === 1 ? BEFORE_MOVING : 0.1;
    case 'escape.reroll':
      if (view.pending) return action.die === 'blank' ? 1 : -STARS[action.die];
      return action.die === 'blank' || countOf(dice, 'shield') % 2 === 1 ? BEFORE_MOVING + 1 : -1;
    case 'escape.play':
      return cardValue(decision, byId(view.boggarts, action.boggart), action.card);
    case 'escape.block':
      return 1.5;
    case 'escape.decoy':
      return decoyValue(decision, action.to);
    case 'escape.ooze-move':
      return oozeStepValue(decision, action.to);
    case 'escape.take-ooze':
      return 1;
    case 'escape.stop':
      return 0.001;
    case 'escape.shove':
      return shoveValue(decision, action);
    case 'escape.lay':
    case 'escape.end':
    case 'escape.pass':
      return 0;
  }
}

export function steady(view: View, legal: Action[], pack: Pack, chance: Chance, seat: Seat): Action {
  const analysis = analyse(view, pack);
  const named = (id: string | undefined) => view.boggarts.find((boggart) => boggart.id === id);
  const subject = named(view.pending?.boggart ?? view.round?.boggart);
  const decision: Decision = {
    ...analysis,
    subject,
    seat,
    gain: (to) => (subject ? gainsFor(analysis, subject)(to) : 0),
  };
  return bestOf(legal, (action) => actionValue(decision, action), chance);
}
