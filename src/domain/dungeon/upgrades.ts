/** Whether a piece of equipment is upgraded. It follows from the position, so it is never out of date (D18). */
import type { Condition } from './pack/effects.js';
import { cardOf, equipmentOf, isMonster, roomSideOf } from './pack/lookup.js';
import type { PublicPosition } from './types.js';

function isMet({ pack, world }: PublicPosition, condition: Condition, card: string): boolean {
  switch (condition.kind) {
    case 'boss-awake':
      return world.boss.awake;
    case 'wounded': {
      const holder = world.party.find(({ gear, hand }) => Object.values(gear).includes(card) || hand.includes(card));
      return (holder?.damage ?? 0) >= condition.amount;
    }
    case 'cleared-lairs':
      return world.rooms.filter((room) => isMonster(cardOf(pack, room.card))).length >= condition.count;
    case 'total-rooms':
      return world.rooms.length >= condition.count;
  }
}

export function isUpgraded(position: PublicPosition, card: string): boolean {
  const { pack, world } = position;
  const { upgrade, upgradeWhen } = equipmentOf(pack, card) ?? {};
  if (upgradeWhen) return isMet(position, upgradeWhen.condition, card);
  if (!upgrade) return false;
  return world.rooms.filter((room) => roomSideOf(pack, room.card).kind === upgrade.rooms).length >= upgrade.count;
}
