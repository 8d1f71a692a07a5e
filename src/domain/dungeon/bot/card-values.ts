/** What the steady bot thinks a card is worth to an adventurer. */
import { sum } from '../../shared/ranking.js';
import type { Effect } from '../pack/effects.js';
import { equipmentOf, itemOf } from '../pack/lookup.js';
import type { Powers, RoomSide } from '../pack/schema.js';
import { adventurerOf, allPowers, powersOf } from '../party.js';
import type { Member } from '../state.js';
import type { PublicPosition } from '../types.js';

/** What it costs to be left with a speed of 0, and of 1. No card makes up for being unable to walk. */
const SLOWNESS_COSTS = [100, 1.5];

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

/** A card that improves once the boss is awake is valued as it will be then. */
function expectedPowers(position: PublicPosition, card: string | null): Powers {
  const upgrade = card === null ? undefined : equipmentOf(position.pack, card)?.upgradeWhen;
  return upgrade?.condition.kind === 'boss-awake' ? upgrade.powers : powersOf(position, card);
}

function slowingCost(position: PublicPosition, member: Member, worn: Powers, next: Powers): number {
  const change = (next.speed ?? 0) - (worn.speed ?? 0);
  if (change === 0) return 0;
  const speed = adventurerOf(position, member).speed + sum(allPowers(position, member).map((each) => each.speed ?? 0));
  const costAt = (steps: number) => SLOWNESS_COSTS[Math.max(0, steps)] ?? 0;
  return costAt(speed + change) - costAt(speed);
}

/** How much better off an adventurer would be for equipping a card. */
export function gearGain(position: PublicPosition, member: Member, card: string): number {
  const item = itemOf(position.pack, card);
  if (!item || item.kind === 'snack') return 0;
  const [next, worn] = [expectedPowers(position, card), expectedPowers(position, member.gear[item.kind])];
  const wear = item.kind === 'armor' ? 0.7 * member.armorDamage : 0;
  return powersValue(next) - powersValue(worn) + wear - slowingCost(position, member, worn, next);
}

/** Spare equipment is worth holding, because a knock-out burns what is worn. */
export function holdingValue(position: PublicPosition, member: Member, card: string): number {
  const item = itemOf(position.pack, card);
  if (!item) return -1;
  if (item.kind === 'snack') return sum(item.effects.map(effectValue));
  return 0.5 * powersValue(expectedPowers(position, card)) + Math.max(0, gearGain(position, member, card));
}

/** What a shrine or a ward is worth to an adventurer who fights the boss within its reach. */
export function supportValue(room: RoomSide): number {
  const effects = 'ability' in room ? room.ability : [];
  const helps = effects.some(
    (effect) => effect.kind === 'heal' || (effect.kind === 'boost' && effect.stat !== 'speed'),
  );
  return helps && !effects.some(({ kind }) => kind === 'burn-card') ? sum(effects.map(effectValue)) : 0;
}
