/**
 * A client that keeps a game of Shuffle Dungeons from its events alone. It knows the game's options and how many cards
 * the deck starts with, and reads no rules. It keeps the facts from which a view is made.
 */
import { turnsToFace } from '../../src/domain/dungeon/grid.js';
import { removeOne } from '../../src/domain/shared/deck.js';
import { clockwiseFrom } from '../../src/domain/shared/ranking.js';

const STIRRING = ['moved', 'building', 'built', 'monster-placed', 'attacked'];

export function eventFollower({ deck, roundLimit, difficulty }) {
  const boss = { id: null, awake: false, damage: 0 };
  const table = { round: 0, roundLimit, difficulty, idleRounds: 0, order: [], turn: null, boss, deck };
  const { rooms, monsters, party, burnPile } = Object.assign(table, {
    rooms: [],
    monsters: [],
    party: [],
    burnPile: [],
  });
  let isStirred = false;
  let placing = null;

  const roomAt = (cell) => rooms.find((room) => room.cell === cell);
  const foeOf = (id) => monsters.find(({ card }) => card === id) ?? boss;
  const holderOf = (card) => party.find(({ hand }) => hand.includes(card));
  const endRound = () =>
    Object.assign(table, { idleRounds: isStirred || table.round === 0 ? 0 : table.idleRounds + 1 });

  /** A card that `dungeon.building` has announced has already left its source. */
  function takeForMap({ card, source, causedBy }) {
    if (placing === card) placing = null;
    else if (source === 'hand') removeOne(holderOf(card).hand, card);
    else if (source === 'burn') removeOne(burnPile, card);
    else table.deck -= 1;
    if (source === 'deck' && !causedBy && table.turn) table.turn.hasDrawn = true;
  }

  function unequip(hero, cards) {
    if (cards.includes(hero.gear.armor)) hero.armorDamage = 0;
    for (const [slot, card] of Object.entries(hero.gear)) if (cards.includes(card)) hero.gear[slot] = null;
  }

  const handlers = {
    chosen({ seat, adventurer }) {
      const gear = { weapon: null, armor: null, spell: null };
      party[seat] = { seat, adventurer, cell: null, damage: 0, armorDamage: 0, hand: [], gear };
    },
    arrived({ seat, cell, card }) {
      table.deck -= 1;
      rooms.push({ cell, card, quarterTurns: 0, under: [] });
      party[seat].cell = cell;
    },
    'round-began'({ round }) {
      endRound();
      table.round = round;
      isStirred = false;
    },
    'turn-began'({ seat }) {
      if (table.order.length === 0) table.order = clockwiseFrom([...party.keys()], seat);
      const boosts = { speed: 0, attack: 0, damage: 0 };
      const lists = { used: [], traded: [], sprung: [], struck: [] };
      table.turn = { seat, stepsTaken: 0, hasDrawn: false, boosts, halted: false, ...lists };
    },
    moved({ seat, cell, how }) {
      party[seat].cell = cell;
      if (how === 'walk') table.turn.stepsTaken += 1;
    },
    took({ seat, cards, from, foe }) {
      party[seat].hand.push(...cards);
      if (['line', 'draw', 'deck'].includes(from)) table.deck -= cards.length;
      if (from === 'burn') removeOne(burnPile, cards[0]);
      if (from === 'monster') foeOf(foe).loot -= cards.length;
      if (from === 'draw') isStirred = table.turn.hasDrawn = true;
    },
    building(event) {
      takeForMap(event);
      placing = event.card;
    },
    built(event) {
      takeForMap(event);
      rooms.push({ cell: event.cell, card: event.card, quarterTurns: event.quarterTurns, under: [] });
    },
    'room-turned': ({ cell, quarterTurns }) => Object.assign(roomAt(cell), { quarterTurns }),
    shifted({ from, to, carried }) {
      const [room, covered] = [roomAt(from), roomAt(to)];
      if (covered) room.under.unshift(...covered.under, covered.card);
      if (covered) removeOne(rooms, covered);
      room.cell = to;
      for (const seat of carried) party[seat].cell = to;
    },
    'monster-placed'(event) {
      const { card, cell, facing, loot } = event;
      takeForMap(event);
      table.deck -= loot;
      monsters.push({ card, cell, quarterTurns: turnsToFace(facing), damage: 0, loot });
    },
    'monster-turned': ({ card, facing }) => Object.assign(foeOf(card), { quarterTurns: turnsToFace(facing) }),
    'monster-looted'({ foe, card, seat }) {
      foeOf(foe).loot += 1;
      if (card === null) table.deck -= 1;
      else removeOne(party[seat].hand, card);
    },
    equipped({ seat, card, slot }) {
      removeOne(party[seat].hand, card);
      party[seat].gear[slot] = card;
    },
    snacked({ seat, card, pileIndex }) {
      removeOne(party[seat].hand, card);
      burnPile.splice(pileIndex, 0, card);
    },
    'ability-used': ({ source }) => table.turn.used.push(source),
    boosted: ({ stat, amount }) => Object.assign(table.turn.boosts, { [stat]: table.turn.boosts[stat] + amount }),
    halted: ({ seat }) => Object.assign(table.turn, seat === table.turn.seat && { halted: true }),
    burned({ cards, from, seat, cell, pileIndex, causedBy }) {
      const [card] = cards;
      if (from === 'hand') removeOne(party[seat].hand, card);
      if (from === 'gear' || from === 'broken') unequip(party[seat], cards);
      if (from === 'deck') table.deck -= cards.length;
      if (from === 'map') removeOne(rooms, roomAt(cell));
      if (from === 'no-door') takeForMap({ card, source: holderOf(card) ? 'hand' : 'deck', causedBy });
      if (from === 'no-door') isStirred = true;
      burnPile.splice(pileIndex, 0, ...cards);
    },
    shuffled({ cards, from, seat, cell }) {
      if (from === 'hand') party[seat].hand = [];
      if (from === 'map') removeOne(rooms, roomAt(cell));
      if (from !== 'line') table.deck += cards.length;
    },
    'card-asked': ({ card }) => table.turn.traded.push(card),
    traded({ from, to, card }) {
      removeOne(party[from].hand, card);
      party[to].hand.push(card);
      if (from === table.turn.seat) table.turn.traded.push(card);
    },
    attacked: ({ foe }) => Object.assign(table.turn, { struck: table.turn.struck.filter((hit) => hit.foe !== foe) }),
    rolled: ({ seat, against, foeDice }) => foeDice.length === 0 && table.turn.sprung.push({ seat, card: against }),
    'foe-damaged'({ foe, amount, temporary }) {
      foeOf(foe).damage += amount;
      if (temporary) table.turn.struck.push({ foe, amount });
    },
    'foe-healed': ({ foe, amount }) => Object.assign(foeOf(foe), { damage: foeOf(foe).damage - amount }),
    'monster-defeated'({ card, cell }) {
      removeOne(monsters, foeOf(card));
      rooms.push({ cell, card, quarterTurns: 0, under: [] });
    },
    wounded({ seat, on, amount }) {
      party[seat][on === 'armor' ? 'armorDamage' : 'damage'] += amount;
    },
    healed({ seat, health, armor }) {
      party[seat].damage -= health;
      party[seat].armorDamage -= armor;
    },
    'knocked-out': ({ seat, forGood }) =>
      Object.assign(party[seat], forGood ? { cell: null, hand: [] } : { damage: 0 }),
    'boss-woke': ({ boss: id }) => Object.assign(boss, { id, awake: true }),
    finished({ ending }) {
      if (ending === 'time') endRound();
      table.turn = null;
    },
  };

  function follow(event) {
    const type = event.type.replace('dungeon.', '');
    handlers[type]?.(event);
    if (STIRRING.includes(type)) isStirred = true;
  }

  return { table, follow };
}
