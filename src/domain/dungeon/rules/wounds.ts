/** Damage to an adventurer: announced (`hit`), open to healing snacks (`mend`), then assigned point by point (`wound`) (D24, D25). */

import { call, done, wait } from '../../engine/next.js';
import { answerableByOrders } from '../../shared/prompts.js';
import { causeField, withCause } from '../causes.js';
import { SLOTS } from '../pack/effects.js';
import { equipmentOf } from '../pack/lookup.js';
import { adventurerOf, cellOf, currentTurn, memberAt, standing, statsOf } from '../party.js';
import type { FrameOf, Hero } from '../state.js';
import type { Next, Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { burnFromDeck } from './deck.js';
import { endGame } from './ending.js';
import { snackWindow } from './snacks.js';
import { burnGear, upkeep } from './upkeep.js';
import { buildWording } from './wording.js';

export const KNOCK_OUT_BURN = 3;

export const hit: RulesOf<'hit'> = {
  advance(frame, context) {
    const { seat, amount } = frame;
    const { cell } = memberAt(context.world, seat);
    if (cell === null) return done();
    withCause(context, frame).emit({ type: 'dungeon.hit', seat, amount, cell });
    return done({ kind: 'mend', seat, amount, passed: [] });
  },
};

function mendPrompts(frame: FrameOf<'mend'>, position: Position, sought?: string): Prompt[] {
  const situation: Prompt['text'] = (nameOf) => {
    const { health, armor } = statsOf(position, memberAt(position.world, frame.seat));
    return `${nameOf(frame.seat)} is about to take ${frame.amount} damage, with ${health} health and ${armor} armor.`;
  };
  return snackWindow(position, frame, { moment: 'damage', situation, sought });
}

export const mend: RulesOf<'mend'> = {
  simultaneous: true,
  advance(frame, context) {
    if (frame.amount === 0) return done();
    return mendPrompts(frame, context, 'none').length > 0
      ? wait
      : done({ kind: 'wound', seat: frame.seat, amount: frame.amount });
  },
  prompts: mendPrompts,
};

function knockOut(context: RuleContext, hero: Hero): Next {
  const { world } = context;
  const forGood = world.deck.length === 0;
  const health = forGood ? 0 : adventurerOf(context, hero).health;
  context.emit({ type: 'dungeon.knocked-out', seat: hero.seat, forGood, cell: cellOf(hero), health });
  hero.upsets += 1;
  const caused = withCause(context, causeField(context, 'knock-out', hero.adventurer));
  burnGear(caused, hero, SLOTS);
  if (!forGood) {
    hero.damage = 0;
    burnFromDeck(caused, KNOCK_OUT_BURN);
    return done();
  }
  hero.cell = null;
  world.gone.push(...hero.hand.splice(0));
  return standing(world).length > 0 ? done() : endGame(context, 'fallen');
}

function land(context: RuleContext, frame: FrameOf<'wound'>, on: 'armor' | 'health', points: number): Next {
  const hero = memberAt(context.world, frame.seat);
  const amount = Math.min(points, statsOf(context, hero)[on]);
  frame.amount -= amount;
  hero[on === 'armor' ? 'armorDamage' : 'damage'] += amount;
  const left = statsOf(context, hero)[on];
  context.emit({ type: 'dungeon.wounded', seat: hero.seat, on, amount, left });
  upkeep(context);
  return on === 'health' && left === 0 ? knockOut(context, hero) : call();
}

/** There is no choice without armor, or when every way of placing the damage ends in a knock-out. */
function hasChoice({ seat, amount }: FrameOf<'wound'>, position: Position): boolean {
  const hero = memberAt(position.world, seat);
  if (hero.gear.armor === null) return false;
  const { health, armor } = statsOf(position, hero);
  const mayGrow = equipmentOf(position.pack, hero.gear.armor)?.upgradeWhen?.condition.kind === 'wounded';
  return !position.inForce.playersPlaceOwnDamage || mayGrow || amount < health + armor;
}

/** The one frame that lowers an adventurer's health or armor. */
export const wound: RulesOf<'wound'> = {
  advance(frame, context) {
    if (frame.amount === 0) return done();
    return hasChoice(frame, context) ? wait : land(context, frame, 'health', frame.amount);
  },

  prompts(frame, position) {
    const stats = statsOf(position, memberAt(position.world, frame.seat));
    const offers = (['armor', 'health'] as const).map(
      (on): Offer => ({
        action: { type: 'dungeon.absorb', on },
        say: () =>
          buildWording(`Put 1 damage on ${on} (${stats[on]} left)`, on === 'armor' ? ['armor', 'armour'] : ['health']),
        take: (context) => land(context, frame, on, 1),
      }),
    );
    const isOwnChoice = position.inForce.playersPlaceOwnDamage && currentTurn(position.world).seat === frame.seat;
    const text = () => `Place ${frame.amount} damage, a point at a time`;
    const explain = () => 'First place the damage: `armor` or `health`.';
    return [answerableByOrders({ seat: frame.seat, blocking: true, text, offers, explain }, !isOwnChoice)];
  },
};
