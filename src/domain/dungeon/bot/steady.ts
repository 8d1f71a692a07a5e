/** The steady bot: values each legal action for the question at hand, and takes the best. */
import type { Chance } from '../../engine/chance.js';
import type { Seat } from '../../engine/ruleset.js';
import { bestOf } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { beyond, type Cell } from '../grid.js';
import { requireRoom } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { isIn, memberAt } from '../party.js';
import type { MemberView, Pending, View } from '../view-schema.js';
import { costAfterBuilding, costOnward } from './building.js';
import { gearGain, holdingValue, supportValue } from './card-values.js';
import { choiceValue, removalGain } from './effects.js';
import { GATES } from './gates.js';
import { gainFromMap, type Observation, observe, type Plan, placingPlan, planFor } from './plan.js';
import { healingToSave, rollSnackValue, wouldAssist, wouldWoundArmor } from './reactions.js';
import { rollAbilityValue } from './roll-abilities.js';
import { tradeGain, wouldHandOver } from './trades.js';
import { attackValue, snackEffects, turnValue } from './turn.js';

type Evaluator = (action: Action) => number;

/** Passing is worth a little, so that a snack which changes nothing is kept. */
const PASS_VALUE = 0.01;

function answering(agrees: boolean): Evaluator {
  return (action) => Number((action.type === 'dungeon.agree') === agrees);
}

/** Which card to give to `receiver`, or to ask for on its behalf. */
function tradeEvaluator(observation: Observation, receiver: MemberView): Evaluator {
  return (action) => {
    if (action.type !== 'dungeon.pick-card') return 0;
    const owner = observation.world.party.find(({ hand }) => hand.includes(action.card));
    return owner ? tradeGain(observation, owner, receiver, action.card) : 0;
  };
}

/** The questions that need no plan. */
function reactionEvaluator(
  observation: Observation,
  seat: Seat,
  { kind, roll, card = '', amount = 0, subject = seat }: Pending,
): Evaluator | undefined {
  const { pack, world } = observation;
  switch (kind) {
    case 'adventurer':
      return () => 0;
    case 'assist':
      return answering(wouldAssist(observation, memberAt(world, seat), memberAt(world, subject), card));
    case 'roll':
      return (action) =>
        roll && action.type === 'dungeon.snack'
          ? rollSnackValue(observation, roll, snackEffects(pack, action.card), action.on)
          : PASS_VALUE;
    case 'incoming-damage':
      return (action) => {
        if (action.type !== 'dungeon.snack') return PASS_VALUE;
        const spent = healingToSave(memberAt(world, subject), amount, snackEffects(pack, action.card));
        return spent > 0 ? 1 / spent : 0;
      };
    case 'place-damage': {
      const target = wouldWoundArmor(observation, memberAt(world, subject)) ? 'armor' : 'health';
      return (action) => Number(action.type === 'dungeon.absorb' && action.on === target);
    }
    case 'trade':
      return card === ''
        ? tradeEvaluator(observation, memberAt(world, subject))
        : answering(wouldHandOver(observation, memberAt(world, seat), memberAt(world, subject), card));
    default:
      return undefined;
  }
}

const supportAt = ({ pack, world }: Observation, cell: Cell) =>
  supportValue(roomSideOf(pack, requireRoom(world, cell).card));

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
    case 'dungeon.pick-side': {
      if (kind !== 'monster') return -costAfterBuilding(plan, card, action.side);
      // A monster goes where it is least in the way.
      const cell = beyond(action.cell, action.side);
      return GATES.includes(cell) ? -1 : routes.from(cell);
    }
    case 'dungeon.pick-card':
      return -holdingValue(observation, me, action.card);
    case 'dungeon.pick-cell':
      return removalGain(plan, action.cell) - supportAt(observation, action.cell);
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

export function evaluatorFor(observation: Observation, seat: Seat, pending: Pending): Evaluator {
  const answer = reactionEvaluator(observation, seat, pending);
  const { roll } = pending;
  if (answer && roll)
    return (action) =>
      action.type === 'dungeon.use' ? rollAbilityValue(observation, roll, seat, action.source) : answer(action);
  if (answer) return answer;
  const me = memberAt(observation.world, pending.kind === 'effect' ? (pending.subject ?? seat) : seat);
  if (!isIn(me)) return () => 0;
  const isPlacing = ['starting-room', 'build', 'monster'].includes(pending.kind);
  const plan = isPlacing ? placingPlan(observation, me) : planFor(observation, me);
  return (action) => plannedValue(plan, pending, action);
}

export function steady(view: View, legal: Action[], pack: Pack, chance: Chance, seat: Seat): Action {
  return view.pending
    ? bestOf(legal, evaluatorFor(observe(view, pack), seat, view.pending), chance)
    : chance.roll(legal);
}
