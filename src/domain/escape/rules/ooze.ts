/** What every Ooze does, whoever steers it: roll, slide, eat, swallow (E22, E27, E28, E30). */

import { done, wait } from '../../engine/next.js';
import { figureName, OOZE } from '../names.js';
import { distance, type Square } from '../sewer.js';
import type { Boggart, Frame, OozeRound, World } from '../state.js';
import type { Next, Position, RuleContext, RulesOf } from '../types.js';
import { couldHoldCard, reactionPrompt } from './cards.js';
import { oozePlayer } from './causes.js';
import { kill } from './death.js';
import { changeDie, movementOf, rollDice } from './dice.js';
import { boggartAt, goodsAt, rubbleAt, runners, sewerAt } from './figures.js';
import { setGoods } from './goods.js';

export function currentOozeRound(world: World): OozeRound {
  if (!world.oozeRound) throw new Error('The Ooze is not taking its round');
  return world.oozeRound;
}

export const stepsLeft = (round: OozeRound): number => (round.halted ? 0 : movementOf(round.dice) - round.stepsTaken);

export function distanceFromOoze(position: Position, boggart: Boggart): number {
  return distance(sewerAt(position), 'ooze', position.world.ooze.square, boggart.square);
}

export function mayReroll(position: Position): boolean {
  const { world, pack } = position;
  const { dice, rerolled } = currentOozeRound(world);
  const isNear = (boggart: Boggart) => distanceFromOoze(position, boggart) <= pack.ooze.rerollBeyond;
  return !rerolled && dice.includes('blank') && !runners(world).some(isNear);
}

export function rerollBlank(context: RuleContext): void {
  const round = currentOozeRound(context.world);
  round.rerolled = true;
  changeDie(context, OOZE, round.dice, 'blank');
}

export function beginOozeRound(context: RuleContext): Frame {
  const { world, pack } = context;
  const dice = rollDice(context, pack.ooze.dice);
  world.oozeRound = { dice, stepsTaken: 0, rerolled: false, halted: false };
  context.emit({ type: 'escape.rolled', figure: OOZE, dice, slowed: false, ...oozePlayer(context) });
  if (world.ooze.seat !== null) return { kind: 'prowl', seat: world.ooze.seat };

  if (mayReroll(context)) rerollBlank(context);
  return { kind: 'hunt', prey: null, boggartMoves: 0 };
}

function eat(context: RuleContext, square: Square): void {
  const { world } = context;
  const rubble = rubbleAt(world, square);
  const goods = goodsAt(world, square);
  if (!rubble && goods === 0) return;

  world.rubble = world.rubble.filter((other) => other !== rubble);
  if (rubble?.card) world.tileCardsEaten.push(rubble.card);
  world.goodsEaten += goods;
  setGoods(world, square, 0);
  context.emit({ type: 'escape.ooze-ate', square, goods, rubble: rubble !== undefined, ...oozePlayer(context) });
}

function progressFields(position: Position) {
  return { stepsLeft: stepsLeft(currentOozeRound(position.world)), ...oozePlayer(position) };
}

export function slide(context: RuleContext, path: Square[]): void {
  const { ooze } = context.world;
  const end = path.at(-1);
  if (!end) return;
  context.emit({ type: 'escape.ooze-moved', from: ooze.square, path, ...progressFields(context) });
  ooze.square = end;
  for (const square of path) eat(context, square);
}

function swallowVictim(context: RuleContext, victim: Boggart): Next {
  kill(context, victim, 'swallowed', oozePlayer(context));
  currentOozeRound(context.world).halted = true;
  slide(context, [victim.square]);
  return done();
}

/** The Ooze enters one square, swallowing whoever is still there once their player has answered. */
export const swallow: RulesOf<'swallow'> = {
  advance({ square }, context) {
    const victim = boggartAt(context.world, square);
    if (!victim) {
      slide(context, [square]);
      return done();
    }
    context.emit({ type: 'escape.ooze-lunged', boggart: victim.id, square, ...progressFields(context) });
    return couldHoldCard(context.world, victim) ? wait : swallowVictim(context, victim);
  },

  prompts({ square }, position) {
    const victim = boggartAt(position.world, square);
    if (!victim) return [];
    return [
      reactionPrompt(position, victim, {
        moments: ['before-swallow'],
        text: (nameOf) => `The Ooze is about to swallow ${figureName(position.pack, nameOf, victim.id)} at ${square}`,
        passLabel: 'Be swallowed',
        onPass: (context) => swallowVictim(context, victim),
      }),
    ];
  },
};
