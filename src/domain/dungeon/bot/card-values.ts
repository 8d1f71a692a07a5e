/** What the steady bot thinks a card is worth to an adventurer. */
import { sum } from '../../shared/ranking.js';
import type { Effect } from '../pack/effects.js';
import { itemOf } from '../pack/lookup.js';
import type { Powers } from '../pack/schema.js';
import { powersOf } from '../party.js';
import type { Member } from '../state.js';
import type { PublicPosition } from '../types.js';

function effectValue(effect: Effect): number {
  switch (effect.kind) {
    case 'boost':
      return effect.stat === 'speed' ? 0.3 : 2 * effect.amount;
    case 'add-to-roll':
    case 'set-die':
    case 'strike':
      return 2;
    case 'heal':
    case 'reroll':
      return 1.5;
    case 'burn-deck':
    case 'damage':
      return -0.4 * effect.amount;
    default:
      return 0.5;
  }
}

function powersValue({
  attack = 0,
  damage = 0,
  health = 0,
  assist = 0,
  speed = 0,
  hand = 0,
  ability = [],
  onWin = [],
  onLoss = [],
}: Powers): number {
  return (
    2 * attack +
    3 * damage +
    0.7 * health +
    0.5 * assist +
    0.2 * (speed + hand) +
    sum([...ability, ...onWin, ...onLoss].map(effectValue))
  );
}

/** How much better off an adventurer would be for equipping a card. */
export function gearGain(position: PublicPosition, member: Member, card: string): number {
  const item = itemOf(position.pack, card);
  if (!item || item.kind === 'snack') return 0;
  const wear = item.kind === 'armor' ? 0.7 * member.armorDamage : 0;
  return powersValue(powersOf(position, card)) - powersValue(powersOf(position, member.gear[item.kind])) + wear;
}

/** Spare equipment is worth holding, because a knock-out burns what is worn. */
export function holdingValue(position: PublicPosition, member: Member, card: string): number {
  const item = itemOf(position.pack, card);
  if (!item) return -1;
  if (item.kind === 'snack') return sum(item.effects.map(effectValue));
  return 0.5 * powersValue(powersOf(position, card)) + Math.max(0, gearGain(position, member, card));
}
