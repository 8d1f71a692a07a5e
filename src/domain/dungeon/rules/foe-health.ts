/** How much a foe is hurt, and how it recovers: from cards that no attack followed, and by regenerating (D34, D36). */
import { sum } from '../../shared/ranking.js';
import type { EventOf } from '../events.js';
import { type Foe, foesOf, isBoss, passiveAmount } from '../foes.js';
import { currentTurn } from '../party.js';
import type { World } from '../state.js';
import type { Position, RuleContext } from '../types.js';

/** Once the turn's attack has begun, no ability or snack can be chosen. Only what the fight sets off can happen. */
export const hasAttacked = ({ stack }: Position): boolean =>
  stack.some((frame) => frame.kind === 'turn-end' && frame.hasAttacked);

/** Whether damage from a card would come with no fight, and so lasts only if one follows. */
export const isCardDamageTemporary = (position: Position): boolean =>
  position.inForce.cardDamageNeedsAttack && !hasAttacked(position);

export const damageAfterResistance = (foe: Foe, amount: number): number =>
  Math.max(1, amount - passiveAmount(foe, 'resist'));

/** What a card that deals `amount` would take from the foe. It may be 0. */
export function cardDamageTo(position: Position, foe: Foe, amount: number): number {
  if (passiveAmount(foe, 'immune-to-cards') > 0) return 0;
  const damage = damageAfterResistance(foe, amount);
  return isBoss(foe) && isCardDamageTemporary(position) ? Math.min(damage, foe.health - 1) : damage;
}

export function noteCardDamage(world: World, foe: string, amount: number): void {
  const turn = currentTurn(world);
  turn.struck = [...(turn.struck ?? []), { foe, amount }];
}

export function keepCardDamage(world: World, foe: string): void {
  const turn = currentTurn(world);
  if (turn.struck) turn.struck = turn.struck.filter((strike) => strike.foe !== foe);
}

/** The foes that would recover if the turn ended now, each with the amount. */
export function pendingRecoveries(position: Position): { foe: Foe; amount: number }[] {
  const struck = position.world.turn?.struck ?? [];
  if (struck.length === 0) return [];
  return foesOf(position).flatMap((foe) => {
    const amounts = struck.filter((strike) => strike.foe === foe.id).map(({ amount }) => amount);
    return amounts.length > 0 ? [{ foe, amount: sum(amounts) }] : [];
  });
}

/** The part of the world that holds a foe's damage. */
export const woundsOf = ({ monsters, boss }: World, foe: Foe): { damage: number } =>
  monsters.find(({ card }) => card === foe.id) ?? boss;

export function healFoe(
  context: RuleContext,
  foe: Foe,
  most: number,
  cause: NonNullable<EventOf<'dungeon.foe-healed'>['cause']>,
): void {
  const wounds = woundsOf(context.world, foe);
  const amount = Math.min(most, wounds.damage);
  if (amount === 0) return;
  wounds.damage -= amount;
  context.emit({ type: 'dungeon.foe-healed', foe: foe.id, amount, health: foe.health + amount, cell: foe.cell, cause });
}

export function recoverFromCards(context: RuleContext): void {
  for (const { foe, amount } of pendingRecoveries(context)) healFoe(context, foe, amount, 'not-attacked');
  delete context.world.turn?.struck;
}

export function regenerate(context: RuleContext): void {
  for (const foe of foesOf(context)) healFoe(context, foe, passiveAmount(foe, 'regenerate'), 'regeneration');
}
