/** What follows at once from a change to the map, the deck or where people stand (D18, D30). */
import { byId } from '../../shared/deck.js';
import type { EventOf } from '../events.js';
import { foesOf } from '../foes.js';
import { gateRooms, walkFrom } from '../map.js';
import type { Slot } from '../pack/effects.js';
import { armorOf, cellOf, standing, wornBy } from '../party.js';
import type { Hero, Member } from '../state.js';
import type { Position, PublicPosition, RuleContext } from '../types.js';
import { isUpgraded } from '../upgrades.js';

export function burnCards(
  context: RuleContext,
  cards: string[],
  from: EventOf<'dungeon.burned'>['from'],
  where: { seat?: number; cell?: string } = {},
): void {
  if (cards.length === 0) return;
  const { seat = null, cell = null } = where;
  const pileIndex = context.world.burnPile.length;
  context.world.burnPile.push(...cards);
  context.emit({ type: 'dungeon.burned', cards, from, seat, cell, pileIndex });
}

export function burnGear(
  context: RuleContext,
  member: Member,
  slots: readonly Slot[],
  from: 'gear' | 'broken' = 'gear',
): void {
  const cards = slots.flatMap((slot) => member.gear[slot] ?? []);
  for (const slot of slots) member.gear[slot] = null;
  if (slots.includes('armor')) member.armorDamage = 0;
  burnCards(context, cards, from, { seat: member.seat });
}

export const isArmorBroken = (position: Position, member: Member): boolean =>
  member.gear.armor !== null && armorOf(position, member) <= 0;

/** Whether any adventurer can walk to a door at one of the boss's gates. */
export function isGateReached(position: PublicPosition): boolean {
  const cells = standing(position.world).map(cellOf);
  return gateRooms(position).some((room) => {
    const steps = walkFrom(position, room.cell);
    return cells.some((cell) => steps.has(cell));
  });
}

export function reasonToWake(position: Position): 'gate' | 'deck' | undefined {
  const { world } = position;
  if (world.boss.awake) return undefined;
  if (isGateReached(position)) return 'gate';
  return world.deck.length === 0 ? 'deck' : undefined;
}

function reportUpgrades(context: RuleContext, hero: Hero): void {
  const { seat, upgraded: before = [] } = hero;
  const worn = wornBy(hero);
  const now = worn.filter((card) => isUpgraded(context, card));
  if (before.length + now.length === 0) return;
  hero.upgraded = now;
  for (const card of worn) {
    const upgraded = now.includes(card);
    if (upgraded !== before.includes(card)) context.emit({ type: 'dungeon.upgrade-changed', seat, card, upgraded });
  }
}

/** Armor can break with no wound, when an upgrade begins or ends. */
export function checkGear(context: RuleContext): void {
  for (const member of context.world.party) {
    if (context.inForce.reportsUpgrades) reportUpgrades(context, member);
    if (isArmorBroken(context, member)) burnGear(context, member, ['armor'], 'broken');
  }
}

export function upkeep(context: RuleContext): void {
  const { world } = context;
  checkGear(context);
  const cause = reasonToWake(context);
  if (!cause) return;
  world.boss.awake = true;
  const { attack, health, area } = byId(foesOf(context), world.boss.id);
  context.emit({ type: 'dungeon.boss-woke', boss: world.boss.id, cause, attack, health, area: [...area] });
  checkGear(context);
}
