/** A client that animates a game must be able to keep the board from the events alone. */
import { describe, expect, it } from 'vitest';
import { dungeonRuleset as ruleset } from '../../src/domain/dungeon/index.js';
import { shuffleHand, upgrade } from '../../src/domain/dungeon/pack/shorthand.js';
import { automaticMove } from '../../src/domain/engine/autoplay.js';
import { positionOf } from '../../src/domain/engine/kernel.js';
import { firstSnapshot, playMove } from '../../src/domain/engine/snapshot.js';
import { ADA, BEN, monster, scene, using, weapon } from './scene.js';

const without = (cards, gone) => cards.filter((card) => !gone.includes(card));

function followOnMap({ rooms, foes }, type, event) {
  const { card, cell, doors, area, quarterTurns = 0, attack, health } = event;
  if (['arrived', 'built', 'room-turned'].includes(type)) rooms[cell] = { card, doors, area, quarterTurns };
  if (['burned', 'shuffled'].includes(type) && cell) delete rooms[cell];
  if (type === 'shifted') {
    rooms[event.to] = { ...rooms[event.from], area };
    delete rooms[event.from];
  }
  if (type === 'monster-placed') foes[card] = { attack, health, area, loot: event.loot };
  if (type === 'boss-woke') foes[event.boss] = { attack, health, area };
  if (type === 'monster-turned') foes[card].area = area;
  if (type === 'monster-looted') foes[event.foe].loot += 1;
  if (type === 'took' && event.from === 'monster') foes[event.foe].loot -= event.cards.length;
  if (['foe-damaged', 'foe-healed'].includes(type)) foes[event.foe].health = health;
  if (type === 'monster-defeated') {
    delete foes[card];
    rooms[cell] = { card, doors: ['north', 'east', 'south', 'west'], area: [], quarterTurns };
  }
}

function followInParty({ party }, type, event) {
  const { seat, card, cards, cell } = event;
  const hero = party[seat];
  if (type === 'chosen') party[seat] = { cell: null, hand: [], worn: [], upgraded: [] };
  if (['arrived', 'moved'].includes(type)) hero.cell = cell;
  for (const rider of event.carried ?? []) party[rider].cell = event.to;
  if (event.source === 'hand' || ['monster-looted', 'equipped', 'snacked', 'traded'].includes(type))
    for (const member of party) member.hand = without(member.hand, [card]);
  if (type === 'took') hero.hand.push(...cards);
  if (type === 'traded') party[event.to].hand.push(card);
  if (type === 'equipped') hero.worn.push(card);
  if (type === 'upgrade-changed')
    hero.upgraded = event.upgraded ? [...hero.upgraded, card] : without(hero.upgraded, [card]);
  if (type === 'burned' && hero)
    for (const pile of ['hand', 'worn', 'upgraded']) hero[pile] = without(hero[pile], cards);
  if (type === 'shuffled' && hero) hero.hand = [];
  if (event.forGood) Object.assign(hero, { cell: null, hand: [] });
}

/** Changes the board as the event says, without looking at the pack or the rules. */
function follow(board, event) {
  const type = event.type.replace('dungeon.', '');
  followOnMap(board, type, event);
  followInParty(board, type, event);
}

const sortedPiles = ({ cell, hand, worn, upgraded }) => ({
  cell,
  hand,
  worn: worn.toSorted(),
  upgraded: upgraded.toSorted(),
});

function boardIn({ rooms, monsters, boss, party }) {
  return {
    rooms: Object.fromEntries(
      rooms.map(({ cell, card, doors, area, quarterTurns }) => [cell, { card, doors, area, quarterTurns }]),
    ),
    foes: Object.fromEntries([
      ...monsters.map(({ card, attack, health, area, loot }) => [card, { attack, health, area, loot }]),
      ...(boss.awake ? [[boss.id, { attack: boss.attack, health: boss.health, area: boss.area }]] : []),
    ]),
    party: party.map((member) => sortedPiles({ ...member, worn: Object.values(member.gear).filter(Boolean) })),
  };
}

describe('the events', () => {
  it.each([
    ['random', 4],
    ['random', 3],
    ['steady', 2],
  ])('rebuild the board after every move of %s bots in %i seats', (bot, seats) => {
    const rules = { ruleset, pack: ruleset.pack };
    const options = { ...ruleset.defaults, randomAdventurers: true, difficulty: 'hard', roundLimit: 15 };
    const seed = `events-${seats}`;
    const board = { rooms: {}, foes: {}, party: [] };

    let played = firstSnapshot(rules, options, seats, seed);
    while (!played.snapshot.state.outcome) {
      const { snapshot, events } = played;
      for (const event of events) follow(board, event);
      expect({ ...board, party: board.party.map(sortedPiles) }).toEqual(
        boardIn(ruleset.view(positionOf(rules, snapshot.state), null)),
      );
      const { seat, action } = automaticMove(rules, snapshot, seed, () => ({ bot, reactions: 'auto' }));
      played = playMove(rules, snapshot, seed, seat, action);
    }
    expect(played.snapshot.version).toBeGreaterThan(50);
  });

  it('name the cell or the hand that a shuffle empties', () => {
    const room = using([{ kind: 'shuffle-room' }], { S4: 'NS', S5: 'N' }).play('shuffle S5');
    const hand = using([shuffleHand], { S4: 'N' }, { ada: { hand: ['apple'] } });

    expect(room.events('dungeon.shuffled')).toMatchObject([{ from: 'map', cell: 'S5', seat: null }]);
    expect(room.told()).toEqual(["The Ada's Knack shuffles the room at S5 into the deck: S5 / Hall."]);
    expect(hand.events('dungeon.shuffled')).toMatchObject([{ from: 'hand', cell: null, seat: ADA }]);
  });

  it('say who rolled each die, who hurt a foe and where, and whose loot is shared', () => {
    const map = { S3: monster('rat', { holds: ['gem'] }), S4: 'N' };
    const game = scene(map, { ben: {}, rolls: [6, 5, 1] }).play('attack; assist; share ben');

    expect(game.roll()).toMatchObject({ dice: [6, 5], rollers: [ADA, BEN] });
    expect(game.events('dungeon.foe-damaged')).toMatchObject([{ seat: ADA, cell: 'S3' }]);
    expect(game.events('dungeon.took')).toMatchObject([{ seat: BEN, foe: 'rat' }]);
  });

  it('give the health that follows a knock-out or a healing', () => {
    const effects = [
      { kind: 'damage', amount: 5 },
      { kind: 'damage', amount: 3 },
      { kind: 'heal', amount: 1, who: 'self' },
    ];
    const game = using(effects, { S4: 'N' }, { ada: { damage: 1 } });

    expect(game.events('dungeon.knocked-out')).toMatchObject([{ cell: 'S4', health: 5 }]);
    expect(game.events('dungeon.healed')).toMatchObject([{ healthLeft: 3, armorLeft: 0 }]);
  });

  it('report an upgrade as it begins and ends', () => {
    const gear = [weapon('bow', {}, upgrade(2, 'corridor', { attack: 1 }))];
    const game = scene({ S4: 'N' }, { ada: { gear, hand: ['apple'], powers: { ability: [{ kind: 'burn-room' }] } } });

    expect(game.play('build apple north').told()).toContain("Ada's Bow is upgraded.");
    expect(game.play('use knack; burn S3').told()).toContain("Ada's Bow loses its upgrade.");
  });
});
