/** Finding cards by id. The deck holds two-sided cards and monsters, and each id is in it once. */
import { memoize } from '../../shared/memoize.js';
import type { Card, Equipment, Monster, Pack, Powers, RoomSide } from './schema.js';

/** What a beaten monster becomes (D22). */
const CLEARED_LAIR: RoomSide = { kind: 'corridor', name: 'Cleared Lair', doors: 'NESW' };

export const deckCards = (pack: Pack): (Card | Monster)[] => [...pack.cards, ...pack.monsters];
export const isMonster = (card: Card | Monster): card is Monster => !('room' in card);

const cardsById = memoize((pack: Pack) => new Map(deckCards(pack).map((card) => [card.id, card])));

export function cardOf(pack: Pack, id: string): Card | Monster {
  const card = cardsById(pack).get(id);
  if (!card) throw new Error(`There is no card ${id}`);
  return card;
}

export function monsterOf(pack: Pack, id: string): Monster {
  const card = cardOf(pack, id);
  if (!isMonster(card)) throw new Error(`${id} is not a monster`);
  return card;
}

export function roomSideOf(pack: Pack, id: string): RoomSide {
  const card = cardOf(pack, id);
  return isMonster(card) ? CLEARED_LAIR : card.room;
}

export function itemOf(pack: Pack, id: string): Card['item'] | undefined {
  const card = cardOf(pack, id);
  return isMonster(card) ? undefined : card.item;
}

export function equipmentOf(pack: Pack, id: string): Equipment | undefined {
  const item = itemOf(pack, id);
  return item?.kind === 'snack' ? undefined : item;
}

/** The powers that equipment has once upgraded, by either kind of upgrade. */
export const upgradedPowers = ({ upgrade, upgradeWhen }: Equipment): Powers | undefined =>
  (upgrade ?? upgradeWhen)?.powers;

/** Both sides, as in `Battle Axe / Pendulum Blades`. */
export function cardName(pack: Pack, id: string): string {
  const card = cardOf(pack, id);
  return isMonster(card) ? card.name : `${card.item.name} / ${card.room.name}`;
}

export const itemName = (pack: Pack, id: string): string => itemOf(pack, id)?.name ?? cardName(pack, id);

export function foeName(pack: Pack, id: string): string {
  return pack.bosses.find((boss) => boss.id === id)?.name ?? cardName(pack, id);
}
