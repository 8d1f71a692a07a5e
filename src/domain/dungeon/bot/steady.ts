/** The steady bot: values each legal action for the question at hand, and takes the best. */
import type { Chance } from '../../engine/chance.js';
import type { Seat } from '../../engine/ruleset.js';
import { bestOf } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { beyond } from '../grid.js';
import { requireRoom } from '../map.js';
import type { Pack } from '../pack/schema.js';
import { isIn, memberAt } from '../party.js';
import type { Pending, View } from '../view-schema.js';
import { gearGain, holdingValue } from './card-values.js';
import { choiceValue, removalGain } from './effects.js';
import { advancing, costOnward, gainFromMap, type Observation, observe, type Plan, planFor } from './plan.js';
import { chanceToSaveRoll, healingToSave, wouldAssist } from './reactions.js';
import { rollAbilityValue } from './roll-abilities.js';
import { attackValue, costAfterBuilding, snackEffects, turnValue } from './turn.js';

type Evaluator = (action: Action) => number;

/** Passing is worth a little, so that a snack which changes nothing is kept. */
const PASS_VALUE = 0.01;

/** The questions that need no plan. */
function reactionEvaluator(
  observation: Observation,
  seat: Seat,
  { kind, roll, amount = 0, subject = seat }: Pending,
): Evaluator | undefined {
  const { pack, world } = observation;
  switch (kind) {
    case 'adventurer':
      return () => 0;
    case 'assist':
      return (action) => Number((action.type === 'dungeon.agree') === wouldAssist(memberAt(world, seat)));
    case 'roll':
      return (action) =>
        roll && action.type === 'dungeon.snack'
          ? chanceToSaveRoll(pack, roll, snackEffects(pack, action.card), action.on)
          : PASS_VALUE;
    case 'incoming-damage':
      return (action) => {
        if (action.type !== 'dungeon.snack') return PASS_VALUE;
        const spent = healingToSave(memberAt(world, subject), amount, snackEffects(pack, action.card));
        return spent > 0 ? 1 / spent : 0;
      };
    case 'place-damage':
      return (action) => Number(action.type === 'dungeon.absorb' && action.on === 'armor');
    case 'trade':
      return (action) =>
        action.type === 'dungeon.pick-card'
          ? gearGain(observation, memberAt(world, subject), action.card)
          : Number(action.type === 'dungeon.agree');
    default:
      return undefined;
  }
}

function plannedValue(plan: Plan, { kind, card = '', effect }: Pending, action: Action): number {
  const { observation, me, routes } = plan;
  if (kind === 'turn') return turnValue(plan, action);
  if (kind === 'shrine') return action.type === 'dungeon.use' ? turnValue(plan, action) : PASS_VALUE;
  if (effect) return choiceValue(plan, effect, action);

  switch (action.type) {
    case 'dungeon.turn': {
      const { cell, quarterTurns } = action;
      if (kind === 'build') return -costOnward(plan, { card, cell, quarterTurns });
      const room = { ...requireRoom(observation.world, cell), quarterTurns };
      return gainFromMap(plan, [...observation.world.rooms.filter((other) => other.cell !== cell), room]);
    }
    case 'dungeon.pick-side':
      // A monster goes where it is least in the way.
      return kind === 'monster'
        ? routes.from(beyond(action.cell, action.side))
        : -costAfterBuilding(plan, card, action.side);
    case 'dungeon.pick-card':
      return -holdingValue(observation, me, action.card);
    case 'dungeon.pick-cell':
      return removalGain(plan, action.cell);
    case 'dungeon.pick-seat': {
      const member = memberAt(observation.world, action.seat);
      return kind === 'spoils'
        ? gearGain(observation, member, card) - 0.2 * member.hand.length
        : member.stats.health + member.stats.armor;
    }
    case 'dungeon.attack':
      return attackValue(plan, action.target);
    default:
      return 0;
  }
}

function evaluatorFor(observation: Observation, seat: Seat, pending: Pending): Evaluator {
  const answer = reactionEvaluator(observation, seat, pending);
  const { roll } = pending;
  if (answer && roll)
    return (action) =>
      action.type === 'dungeon.use' ? rollAbilityValue(observation, roll, seat, action.source) : answer(action);
  if (answer) return answer;
  const me = memberAt(observation.world, pending.kind === 'effect' ? (pending.subject ?? seat) : seat);
  if (!isIn(me)) return () => 0;
  // Rooms and monsters are placed with the boss in mind, whatever the adventurer is doing just now.
  const isPlacing = ['starting-room', 'build', 'monster'].includes(pending.kind);
  const plan = isPlacing ? advancing(observation, me) : planFor(observation, me);
  return (action) => plannedValue(plan, pending, action);
}

export function steady(view: View, legal: Action[], pack: Pack, chance: Chance, seat: Seat): Action {
  return view.pending
    ? bestOf(legal, evaluatorFor(observe(view, pack), seat, view.pending), chance)
    : chance.roll(legal);
}
