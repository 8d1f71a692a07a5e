/** After a roll: the window for snacks and abilities, then what the roll leads to (D16, D19). */

import { done, wait } from '../../engine/next.js';
import { byId } from '../../shared/deck.js';
import { causeField } from '../causes.js';
import { forcedEffects, fromCard } from '../effects/outcomes.js';
import { isPrice } from '../effects/registry.js';
import { foesOf, isWon, totalsOf } from '../foes.js';
import { foeName, roomSideOf } from '../pack/lookup.js';
import { abilitiesOf, adventurerOf, currentTurn, isIn, memberAt, powersOf, statsOf, wornBy } from '../party.js';
import type { Frame, FrameOf, Hero, Roll } from '../state.js';
import type { Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { isTrap, rollerOf } from './dice.js';
import { abilityOffers } from './equipment.js';
import { snackWindow } from './snacks.js';

function afterTrap(context: RuleContext, roll: Roll): Frame[] {
  const trap = roomSideOf(context.pack, roll.against);
  if (trap.kind !== 'trap') return [];
  const effects = isWon(roll) ? trap.success : trap.failure;
  const cause = causeField(context, 'room', roll.against);
  return [{ ...forcedEffects(rollerOf(roll), effects), ...fromCard(context, roll.against), ...cause }];
}

/** What the attacker's talent and equipment do after the fight. A card's effects apply even if the fight burns it. */
function triggered(context: RuleContext, attacker: Hero, trigger: 'onWin' | 'onLoss', foe: string | null): Frame[] {
  const holders = [
    { card: null, effects: adventurerOf(context, attacker).powers[trigger] ?? [] },
    ...wornBy(attacker).map((card) => ({ card, effects: powersOf(context, card)[trigger] ?? [] })),
  ].filter(({ effects }) => effects.length > 0);
  if (context.inForce.cardsCannotRecoverThemselves)
    return holders.map(({ card, effects }) => ({
      ...forcedEffects(attacker.seat, effects, foe),
      ...fromCard(context, card),
      ...causeField(context, card === null ? 'talent' : 'item', card ?? attacker.adventurer),
    }));

  // Revision 1 stores one frame for them all, and has it after every win.
  const effects = holders.flatMap((holder) => holder.effects);
  return trigger === 'onWin' || effects.length > 0 ? [forcedEffects(attacker.seat, effects, foe)] : [];
}

function afterCombat(context: RuleContext, roll: Roll): Frame[] {
  const attacker = memberAt(context.world, rollerOf(roll));
  const fight = { attacker: attacker.seat, foe: roll.against, fighters: roll.dice.map(({ seat }) => seat) };
  if (isWon(roll)) {
    return [
      { kind: 'blow', amount: statsOf(context, attacker).damage, ...fight },
      ...triggered(context, attacker, 'onWin', null),
    ];
  }
  const wounds = fight.fighters.map(
    (seat): Frame => ({ kind: 'hit', seat, amount: 1, ...causeField(context, 'lost-fight', roll.against) }),
  );
  return [
    ...wounds,
    { kind: 'defeat', pips: byId(foesOf(context), roll.against).pips, ...fight },
    ...triggered(context, attacker, 'onLoss', roll.against),
  ];
}

/** An ability is offered only while the roll is lost, so that a won roll costs no question (D35). */
function rollAbilities(position: Position, roll: Roll): Offer[] {
  const { world, inForce } = position;
  const hero = memberAt(world, currentTurn(world).seat);
  return inForce.abilitiesChangeRolls && isIn(hero) && !isWon(roll) ? abilityOffers(position, hero, 'roll') : [];
}

function isFree(position: Position, hero: Hero, { action }: Offer): boolean {
  const ability = abilitiesOf(position, hero).find(({ source }) => 'source' in action && action.source === source);
  return ability !== undefined && !ability.effects.some(isPrice);
}

function prompts(frame: FrameOf<'roll'>, position: Position, sought?: string): Prompt[] {
  const { roll } = frame;
  const situation: Prompt['text'] = (nameOf) => {
    const { total, toBeat } = totalsOf(roll);
    const against = isTrap(roll) ? roomSideOf(position.pack, roll.against).name : foeName(position.pack, roll.against);
    return `${nameOf(rollerOf(roll))} is ${isWon(roll) ? 'winning' : 'losing'} against the ${against}, ${total} to ${toBeat}.`;
  };
  const abilities = rollAbilities(position, roll);
  const questions = snackWindow(position, frame, { moment: 'roll', situation, abilities, sought });

  // Nobody spends a snack on a roll that a free ability may yet save, so its holder answers first (D35).
  const hero = memberAt(position.world, currentTurn(position.world).seat);
  const own = questions.filter(({ seat }) => seat === hero.seat);
  return own.length > 0 && abilities.some((offer) => isFree(position, hero, offer)) ? own : questions;
}

export const roll: RulesOf<'roll'> = {
  simultaneous: true,
  advance(frame, context) {
    if (prompts(frame, context, 'none').length > 0) return wait;
    const { roll: settled } = frame;
    const trap = isTrap(settled);
    context.emit({
      type: 'dungeon.roll-settled',
      seat: rollerOf(settled),
      against: settled.against,
      trap,
      won: isWon(settled),
    });
    return done(...(trap ? afterTrap(context, settled) : afterCombat(context, settled)));
  },
  prompts,
};
