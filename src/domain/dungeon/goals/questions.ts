/** The follow-up questions of a turn. A goal answers the routine ones, and stops for real choices and for any that it does not know. */
import { leaders } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { gearGain, holdingValue } from '../bot/card-values.js';
import { chanceToSaveRoll, wouldWoundArmor } from '../bot/reactions.js';
import { MUCH_BETTER } from '../bot/trades.js';
import { snackEffects } from '../bot/turn.js';
import { isPrice } from '../effects/registry.js';
import { foesOver, totalsOf } from '../foes.js';
import type { Cell } from '../grid.js';
import { walkFrom } from '../map.js';
import { type Effect, isSlide } from '../pack/effects.js';
import { itemName } from '../pack/lookup.js';
import { effectsText } from '../pack/text.js';
import { memberAt } from '../party.js';
import { slideEnd, slideLimit } from '../reach.js';
import type { Roll } from '../state.js';
import type { Pending } from '../view-schema.js';
import { mayAttackInPassing } from './explore.js';
import { targetOf } from './fight.js';
import { type Asked, act, type Decision, type DungeonGoal, steadyChoice, stop } from './goal.js';
import { abilityEffects, attackOneOf } from './moves.js';
import { destinationOf } from './walk.js';

/** The steady bot's value for a card above which burning it is a real choice. A snack that changes a roll has 2. */
const SPARE_VALUE = 2;

const ROUTINE_EFFECTS: Effect['kind'][] = [
  'heal',
  'jump',
  'slide',
  'short-slide',
  'join',
  'summon',
  'shift',
  'twist',
  'twist-monster',
  'burn-room',
  'shuffle-room',
  'loot',
  'strike',
];

export const UNKNOWN_QUESTION = 'The game has a question that only you can answer.';

const asSteady = (asked: Asked) => act(steadyChoice(asked, asked.legal));

function giveUpCard(asked: Asked): Decision {
  const choice = steadyChoice(asked, asked.legal);
  const isSpare =
    choice.type === 'dungeon.pick-card' && holdingValue(asked.observation, asked.me, choice.card) <= SPARE_VALUE;
  return isSpare ? act(choice) : stop('You have to give up a card, and each one in your hand is worth keeping.');
}

/** The answers that spend nothing of the adventurer's: passing, and abilities with no price but cards off the deck. */
function freeAnswers(asked: Asked): Action[] {
  return asked.legal.filter(
    (action) =>
      action.type === 'dungeon.pass' ||
      abilityEffects(asked, action)?.every((effect) => !isPrice(effect) || effect.kind === 'burn-deck'),
  );
}

/** A free ability is tried first. Against a trap, a snack is a choice only where the steady bot would play it. */
function afterRoll(asked: Asked, roll: Roll): Decision {
  const { pack } = asked.observation;
  const free = steadyChoice(asked, freeAnswers(asked));
  if (free.type !== 'dungeon.pass') return act(free);

  function couldSave(action: Action): boolean {
    if (action.type !== 'dungeon.snack')
      return chanceToSaveRoll(pack, roll, abilityEffects(asked, action) ?? [], asked.me.seat) > 0;
    return chanceToSaveRoll(pack, roll, snackEffects(pack, action.card), action.on) > 0;
  }
  const isFight = roll.foeDice.length > 0;
  const isChoice = isFight ? asked.legal.some(couldSave) : steadyChoice(asked, asked.legal).type !== 'dungeon.pass';
  const { total, toBeat } = totalsOf(roll);
  const score = `${total} to ${toBeat}${total === toBeat ? ' (a tie loses)' : ''}`;
  return isChoice ? stop(`The roll is lost, ${score}, and you could spend a card to turn it.`) : act(free);
}

function inShrine(asked: Asked): Decision {
  const use = asked.legal.find(({ type }) => type === 'dungeon.use');
  const isGift = use && abilityEffects(asked, use)?.every(({ kind }) => kind === 'heal' || kind === 'boost');
  return isGift ? act(use) : stop('You are sliding through a shrine, and may use it.');
}

function beforeWound(asked: Asked): Decision {
  const choice = steadyChoice(asked, asked.legal);
  return choice.type === 'dungeon.pass' ? act(choice) : stop('One of your snacks could prevent a knock-out.');
}

/** Armor takes damage first. If it gives more than protection, its last point is a choice, which a fight's level settles. */
function placeDamage(goal: DungeonGoal, asked: Asked): Decision {
  const { observation, me, legal } = asked;
  const isChoice = !wouldWoundArmor(observation, me);
  const hasHealthToSpend = goal.type === 'fight' && me.stats.health - 1 > goal.untilHealth;
  if (isChoice && !hasHealthToSpend)
    return stop(
      `This damage would break your ${itemName(observation.pack, me.gear.armor ?? '')}, unless you take it yourself.`,
    );
  const target = isChoice ? 'health' : 'armor';
  const absorb = legal.find((action) => action.type === 'dungeon.absorb' && action.on === target);
  return absorb ? act(absorb) : stop(UNKNOWN_QUESTION);
}

function dealLoot(asked: Asked, card: string): Decision {
  const { observation, legal } = asked;
  const takers = legal.filter(
    (action) =>
      action.type === 'dungeon.pick-seat' &&
      gearGain(observation, memberAt(observation.world, action.seat), card) >= MUCH_BETTER,
  );
  if (takers.length > 1) return stop(`More than one of you could use the ${itemName(observation.pack, card)}.`);
  return act(steadyChoice(asked, takers.length > 0 ? takers : legal));
}

/** Where an answer would put the adventurer. */
function landingOf({ observation }: Asked, effect: Effect, action: Action): Cell | undefined {
  if (isSlide(effect) && action.type === 'dungeon.pick-side')
    return slideEnd(observation, action.cell, action.side, slideLimit(effect));
  return action.type === 'dungeon.pick-cell' ? action.cell : undefined;
}

/** The rooms that the goal is making for. None if it has no place of its own. */
function destinationsOf(goal: DungeonGoal, asked: Asked): readonly Cell[] {
  if (goal.type === 'fight') return targetOf(goal, asked)?.area ?? [];
  const to = goal.type === 'walk' || goal.type === 'meet' ? destinationOf(goal, asked) : undefined;
  return to === undefined ? [] : [to];
}

/** The answers that serve the goal best: a jump toward its destination, or a blow at its foe. */
function towardGoal(goal: DungeonGoal, asked: Asked, effect: Effect): Action[] {
  const { kind } = effect;
  if (kind === 'strike' && goal.type === 'fight')
    return leaders(asked.legal, (action) => Number(landingOf(asked, effect, action) === targetOf(goal, asked)?.cell));
  if (kind !== 'jump' && kind !== 'join' && !isSlide(effect)) return asked.legal;

  const distances = destinationsOf(goal, asked).map((cell) => walkFrom(asked.observation, cell));
  const stepsFrom = (cell: Cell = '') => Math.min(...distances.map((steps) => steps.get(cell) ?? Infinity));
  return leaders(asked.legal, (action) => -stepsFrom(landingOf(asked, effect, action)));
}

function resolveEffect(goal: DungeonGoal, asked: Asked, effect: Effect): Decision {
  if (effect.kind === 'burn-card' || effect.kind === 'monster-loot') return giveUpCard(asked);
  if (!ROUTINE_EFFECTS.includes(effect.kind)) return stop(`You have to choose how to ${effectsText([effect])}.`);
  return act(steadyChoice(asked, towardGoal(goal, asked, effect)));
}

/** After a halt in the areas of several foes. */
function chooseFoe(goal: DungeonGoal, asked: Asked): Decision {
  const { observation, here } = asked;
  const targets = foesOver(observation, here).filter((foe) =>
    goal.type === 'fight' ? foe.id === goal.foe : goal.type === 'explore' && mayAttackInPassing(asked)(foe, here),
  );
  return attackOneOf(asked, targets);
}

export function answerQuestion(goal: DungeonGoal, asked: Asked, { kind, card, roll, effect }: Pending): Decision {
  const [only, ...others] = asked.legal;
  if (only && others.length === 0) return act(only);
  switch (kind) {
    case 'starting-room':
    case 'build':
    case 'monster':
    case 'pips':
      return asSteady(asked);
    case 'hand-size':
      return giveUpCard(asked);
    case 'roll':
      return roll ? afterRoll(asked, roll) : stop(UNKNOWN_QUESTION);
    case 'incoming-damage':
      return beforeWound(asked);
    case 'place-damage':
      return placeDamage(goal, asked);
    case 'spoils':
      return card ? dealLoot(asked, card) : stop(UNKNOWN_QUESTION);
    case 'effect':
      return effect ? resolveEffect(goal, asked, effect) : stop(UNKNOWN_QUESTION);
    case 'target':
      return chooseFoe(goal, asked);
    case 'shrine':
      return inShrine(asked);
    case 'trade':
      return stop('You have to choose the card to trade.');
    default:
      return stop(UNKNOWN_QUESTION);
  }
}
