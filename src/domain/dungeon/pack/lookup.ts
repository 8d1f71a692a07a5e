/** Finding cards by id. The deck holds two-sided cards and monsters, and each id is in it once. */
import { memoize } from '../../engine/memoize.js';
import type { Card, Equipment, Monster, Pack, Powers, RoomSide } from './schema.js';

/** What a beaten monster becomes (D22). */
const CLEARED_LAIR: RoomSide = { kind: 'corridor', name: 'Cleared Lair', doors: 'NESW' };

export const deckCards = (pack: Pack): (Card | Monster)[] => [...pack.cards, ...pack.monsters];
export const isMonster = (card: Card | Monster): card is Monster => !('room' in card);

/** Every entry has the same fields, which makes them quicker to read than a card's. */
const entriesById = memoize((pack: Pack) => {
  const entryFor = (card: Card | Monster) =>
    isMonster(card) ? { card, room: CLEARED_LAIR, item: undefined } : { card, room: card.room, item: card.item };
  return new Map(deckCards(pack).map((card) => [card.id, entryFor(card)]));
});

function entryOf(pack: Pack, id: string) {
  const entry = entriesById(pack).get(id);
  if (!entry) throw new Error(`There is no card ${id}`);
  return entry;
}

export const cardOf = (pack: Pack, id: string): Card | Monster => entryOf(pack, id).card;

export function monsterOf(pack: Pack, id: string): Monster {
  const card = cardOf(pack, id);
  if (!isMonster(card)) throw new Error(`${id} is not a monster`);
  return card;
}

export const roomSideOf = (pack: Pack, id: string): RoomSide => entryOf(pack, id).room;
export const itemOf = (pack: Pack, id: string): Card['item'] | undefined => entryOf(pack, id).item;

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
