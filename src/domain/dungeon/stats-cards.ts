/** What the lab counts about each card of Shuffle Dungeons. A card counts once in a game, however often it is drawn. */
import { type Counter, type FinishedGame, named, type TableSpec, WON } from '../engine/stats-collector.js';
import { cardName, upgradedPowers } from './pack/lookup.js';
import type { Card, Pack } from './pack/schema.js';
import type { Dungeon } from './types.js';

type Game = FinishedGame<Dungeon>;

const roomSource = (card: string) => `${card}-room`;

function abilitiesOn({ id, item, room }: Card) {
  const onItem = item.kind !== 'snack' && (item.powers.ability ?? upgradedPowers(item)?.ability);
  return [
    ...(onItem ? [{ id, name: item.name }] : []),
    ...('ability' in room ? [{ id: roomSource(id), name: room.name }] : []),
  ];
}

function abilities({ adventurers, cards }: Pack) {
  const talents = adventurers.filter(({ powers }) => powers.ability);
  return [
    ...talents.map(({ id, name, talent }) => ({ id, name: `${talent} (${name})` })),
    ...cards.flatMap(abilitiesOn),
  ];
}

export function cardTables(pack: Pack): TableSpec[] {
  return [
    {
      id: 'card',
      name: 'Items and rooms',
      note: 'Drawn: of all games. As item, as room: of the games in which it was drawn. Won: of the parties that played it that way.',
      columns: named({ drawn: 'Drawn', item: 'As item', itemWon: 'Item won', room: 'As room', roomWon: 'Room won' }),
      rows: pack.cards.map(({ id }) => ({ id, name: cardName(pack, id) })),
      isDetail: true,
    },
    {
      id: 'ability',
      name: 'Abilities',
      note: 'Of the games in which the adventurer played, the item was equipped or the room was on the map.',
      columns: named({ used: 'Used' }),
      rows: abilities(pack),
      isDetail: true,
    },
    {
      id: 'monster',
      name: 'Monsters',
      note: 'Drawn: of all games. Beaten, party won: of the games in which it stood on the map.',
      columns: named({ drawn: 'Drawn', beaten: 'Beaten', won: 'Party won' }),
      rows: pack.monsters,
      isDetail: true,
    },
  ];
}

/** The sets of cards that were drawn, played and so on. `room` has only those that a player chose to build from the hand. */
function cardUsageIn({ events, world }: Game) {
  const none = () => new Set<string>();
  const usage = { drawn: none(), item: none(), room: none(), beaten: none(), placed: none(), used: none() };
  const usable = new Set(world.party.map(({ adventurer }) => adventurer));
  const inHand = none();
  for (const event of events) {
    switch (event.type) {
      case 'dungeon.took':
        for (const card of event.cards) {
          usage.drawn.add(card);
          inHand.add(card);
        }
        break;
      case 'dungeon.burned':
      case 'dungeon.shuffled':
        for (const card of event.cards) inHand.delete(card);
        break;
      case 'dungeon.equipped':
      case 'dungeon.snacked':
        usage.item.add(event.card);
        inHand.delete(event.card);
        usable.add(event.card);
        break;
      case 'dungeon.arrived':
      case 'dungeon.built':
        if (inHand.delete(event.card)) usage.room.add(event.card);
        usable.add(roomSource(event.card));
        break;
      case 'dungeon.ability-used':
        usage.used.add(event.source);
        break;
      case 'dungeon.monster-placed':
        usage.placed.add(event.card);
        break;
      case 'dungeon.monster-defeated':
        usage.beaten.add(event.card);
        break;
    }
  }
  return { ...usage, usable };
}

export function countCards(game: Game, counter: Counter): void {
  const usage = cardUsageIn(game);
  const won = game.winners.length > 0;
  for (const { id } of game.pack.cards) {
    counter.rate('card', id, 'drawn', usage.drawn.has(id));
    if (!usage.drawn.has(id)) continue;
    for (const way of ['item', 'room'] as const) {
      counter.rate('card', id, way, usage[way].has(id));
      if (usage[way].has(id)) counter.rate('card', id, `${way}Won`, won);
    }
  }
  for (const { id } of abilities(game.pack)) {
    if (usage.usable.has(id)) counter.rate('ability', id, 'used', usage.used.has(id));
  }
  for (const { id } of game.pack.monsters) {
    counter.rate('monster', id, 'drawn', usage.placed.has(id));
    if (!usage.placed.has(id)) continue;
    counter.rate('monster', id, 'beaten', usage.beaten.has(id));
    counter.rate('monster', id, WON.id, won);
  }
}
