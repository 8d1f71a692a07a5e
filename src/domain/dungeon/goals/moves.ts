/** The steps that several goals take: following a route, ending the turn, and using what the adventurer has. */
import type { Action } from '../actions.js';
import { gearGain } from '../bot/card-values.js';
import { HOPELESS_ODDS } from '../bot/odds.js';
import { MUCH_BETTER } from '../bot/trades.js';
import { type Foe, foesOver } from '../foes.js';
import type { Cell } from '../grid.js';
import type { Effect } from '../pack/effects.js';
import { equipmentOf } from '../pack/lookup.js';
import { abilitiesOf, powersOf, stepsLeft } from '../party.js';
import { foesText, type MayAttack, mayEndIn, mayEnter, oddsAt } from './attacks.js';
import { type Actor, type Asked, act, type Decision, steadyChoice, stop } from './goal.js';

export function stopInReach(asked: Asked): Decision {
  return stop(`Your turn would end with an attack: you are in reach of ${foesText(asked, asked.here)}.`);
}

export function stopBefore(asked: Asked, cell: Cell): Decision {
  return stop(`Going on would end your turn with an attack: ${cell} is in reach of ${foesText(asked, cell)}.`);
}

/** Ends the turn, unless that would take an attack. */
export function endTurn(asked: Asked): Decision {
  const end = asked.legal.find(({ type }) => type === 'dungeon.end');
  return end ? act(end) : stopInReach(asked);
}

/** An achieved goal leaves the turn to the next step, or to the player if it has made no move. Otherwise it ends the turn. */
export function finish(asked: Asked): Decision {
  if (!asked.isLastStep || !asked.hasMoved) return { kind: 'done' };
  const decision = endTurn(asked);
  return decision.kind === 'act' ? { ...decision, isFinalTurn: true } : decision;
}

export function moveTo({ legal }: Asked, cell: Cell | undefined): Action | undefined {
  return legal.find((action) => action.type === 'dungeon.move' && action.to === cell);
}

/** Whether the turn can end in one of the first `steps` rooms of `ahead`. */
function canStopWithin(asked: Asked, ahead: Cell[], steps: number, mayAttack: MayAttack): boolean {
  const [next, ...later] = ahead;
  if (next === undefined || steps === 0 || !mayEnter(asked, next, mayAttack)) return false;
  return mayEndIn(asked, next, mayAttack) || canStopWithin(asked, later, steps - 1, mayAttack);
}

/** Takes the next step of a route. It waits outside an area that it can cross only with a whole turn's steps. */
export function followRoute(asked: Asked, [, ...ahead]: Cell[], mayAttack: MayAttack): Decision {
  const { observation, me } = asked;
  const [next] = ahead;
  const steps = stepsLeft(observation, me);
  const move = moveTo(asked, next);
  if (move && canStopWithin(asked, ahead, steps, mayAttack)) return act(move);
  if (me.stats.speed === 0) return stop('Your speed is 0, so you cannot walk.');

  const isWaiting = steps === 0 || canStopWithin(asked, ahead, me.stats.speed, mayAttack);
  const isBlocked = !isWaiting && next !== undefined && foesOver(observation, next).length > 0;
  return isBlocked ? stopBefore(asked, next) : endTurn(asked);
}

/** The effects of the ability that an action uses. Undefined for any other action. */
export function abilityEffects({ observation, me }: Asked, action: Action): Effect[] | undefined {
  if (action.type !== 'dungeon.use') return undefined;
  return abilitiesOf(observation, me).find(({ source }) => source === action.source)?.effects;
}

/** An ability that has no effects but these. */
export function abilityOf(asked: Asked, kinds: Effect['kind'][]): Action | undefined {
  return asked.legal.find((action) => abilityEffects(asked, action)?.every(({ kind }) => kinds.includes(kind)));
}

/** Attacks the best of `targets`. If every attack is hopeless as things stand, it uses a free boost first, or stops. */
export function attackOneOf(asked: Asked, targets: Foe[]): Decision {
  const ids = targets.filter((foe) => oddsAt(asked, foe, asked.here) >= HOPELESS_ODDS).map(({ id }) => id);
  const attacks = asked.legal.filter((action) => action.type === 'dungeon.attack' && ids.includes(action.target));
  if (attacks.length > 0) return act(steadyChoice(asked, attacks));
  const boost = targets.length > 0 ? (abilityOf(asked, ['boost']) ?? abilityOf(asked, ['boost', 'halt'])) : undefined;
  return boost ? act(boost) : stopInReach(asked);
}

/** Whether an action equips a card that fills an empty slot, or is much better than one with no ability. */
export function isPlainUpgrade({ observation, me }: Actor, action: Action): boolean {
  if (action.type !== 'dungeon.equip') return false;
  const slot = equipmentOf(observation.pack, action.card)?.kind;
  const worn = slot && me.gear[slot];
  if (!worn) return true;
  return !powersOf(observation, worn).ability && gearGain(observation, me, action.card) >= MUCH_BETTER;
}
