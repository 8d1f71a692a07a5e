/** The follow-up questions of a turn. A goal answers the routine ones, and stops for real choices and for any that it does not know. */
import { leaders } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { gearGain, holdingValue } from '../bot/card-values.js';
import { chanceToSaveRoll } from '../bot/reactions.js';
import { snackEffects } from '../bot/turn.js';
import { isWon, totalsOf } from '../foes.js';
import type { Cell } from '../grid.js';
import { walkFrom } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { itemName } from '../pack/lookup.js';
import { effectsText } from '../pack/text.js';
import { memberAt, powersOf } from '../party.js';
import { slideEnd } from '../reach.js';
import type { Roll } from '../state.js';
import type { Pending } from '../view-schema.js';
import { foesText } from './attacks.js';
import { chooseTarget, targetOf } from './fight.js';
import { type Asked, act, type Decision, type DungeonGoal, steadyChoice, stop } from './goal.js';
import { destinationOf } from './walk.js';

/** The steady bot's value for a card above which burning it is a real choice. A snack that changes a roll has 2. */
const SPARE_VALUE = 2;
/** The steady bot's gain from equipping a card above which an adventurer would want it. */
const USEFUL_GAIN = 1.5;

const ROUTINE_EFFECTS: Effect['kind'][] = [
  'heal',
  'jump',
  'slide',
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

function afterRoll(asked: Asked, roll: Roll): Decision {
  const { pack } = asked.observation;
  const choice = steadyChoice(asked, asked.legal);
  const couldSave = (action: Action) =>
    action.type === 'dungeon.snack' && chanceToSaveRoll(pack, roll, snackEffects(pack, action.card), action.on) > 0;
  const isFight = roll.foeDice.length > 0;
  const isChoice = choice.type === 'dungeon.snack' || (isFight && !isWon(roll) && asked.legal.some(couldSave));
  if (!isChoice) return act(choice);
  const { total, toBeat } = totalsOf(roll);
  return stop(`The roll is lost, ${total} to ${toBeat}, and one of your snacks could turn it.`);
}

function beforeWound(asked: Asked): Decision {
  const choice = steadyChoice(asked, asked.legal);
  return choice.type === 'dungeon.pass' ? act(choice) : stop('One of your snacks could prevent a knock-out.');
}

/** Armor takes damage first. If it gives more than protection, its last point is a choice, which a fight's level settles. */
function placeDamage(goal: DungeonGoal, asked: Asked): Decision {
  const { observation, me, legal } = asked;
  const { health: _health, ...others } = powersOf(observation, me.gear.armor);
  const givesMore = Object.values(others).some((power) => typeof power !== 'number' || power > 0);
  const isChoice = givesMore && me.stats.armor === 1 && me.stats.health > 1;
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
      gearGain(observation, memberAt(observation.world, action.seat), card) > USEFUL_GAIN,
  );
  if (takers.length > 1) return stop(`More than one of you could use the ${itemName(observation.pack, card)}.`);
  return act(steadyChoice(asked, takers.length > 0 ? takers : legal));
}

/** Where an answer would put the adventurer. */
function landingOf({ observation }: Asked, action: Action): Cell | undefined {
  if (action.type === 'dungeon.pick-side') return slideEnd(observation, action.cell, action.side);
  return action.type === 'dungeon.pick-cell' ? action.cell : undefined;
}

/** The rooms that the goal is making for. None if it has no place of its own. */
function destinationsOf(goal: DungeonGoal, asked: Asked): readonly Cell[] {
  if (goal.type === 'fight') return targetOf(goal, asked)?.area ?? [];
  const to = goal.type === 'walk' || goal.type === 'meet' ? destinationOf(goal, asked) : undefined;
  return to === undefined ? [] : [to];
}

/** The answers that serve the goal best: a jump toward its destination, or a blow at its foe. */
function towardGoal(goal: DungeonGoal, asked: Asked, { kind }: Effect): Action[] {
  if (kind === 'strike' && goal.type === 'fight')
    return leaders(asked.legal, (action) => Number(landingOf(asked, action) === targetOf(goal, asked)?.cell));
  if (kind !== 'jump' && kind !== 'slide' && kind !== 'join') return asked.legal;

  const distances = destinationsOf(goal, asked).map((cell) => walkFrom(asked.observation, cell));
  const stepsFrom = (cell: Cell = '') => Math.min(...distances.map((steps) => steps.get(cell) ?? Infinity));
  return leaders(asked.legal, (action) => -stepsFrom(landingOf(asked, action)));
}

function resolveEffect(goal: DungeonGoal, asked: Asked, effect: Effect): Decision {
  if (effect.kind === 'burn-card' || effect.kind === 'monster-loot') return giveUpCard(asked);
  if (!ROUTINE_EFFECTS.includes(effect.kind)) return stop(`You have to choose how to ${effectsText([effect])}.`);
  return act(steadyChoice(asked, towardGoal(goal, asked, effect)));
}

function chooseFoe(goal: DungeonGoal, asked: Asked): Decision {
  const attack = goal.type === 'fight' ? chooseTarget(goal, asked) : undefined;
  return attack ? act(attack) : stop(`You were halted in reach of ${foesText(asked, asked.here)}, and have to attack.`);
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
    case 'trade':
      return stop('You have to choose the card to trade.');
    default:
      return stop(UNKNOWN_QUESTION);
  }
}
