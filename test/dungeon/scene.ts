/**
 * Builds a game of Shuffle Dungeons from a map of cells. The pack is made of the cards that the scene
 * names, so no scenario depends on the numbers of the built-in pack.
 *
 *     scene({ S3: monster('rat'), S4: 'NS', S5: trap(5, { failure: [halt] }) }, { ada: { hand: ['apple'] } })
 *
 * A string on the map is a corridor with those doors, and a room's card has its cell as its id. Anywhere
 * else a string is a plain card: a crossroads, with a snack that does nothing.
 */

import { turnsToFace } from '../../src/domain/dungeon/grid.js';
import { dungeonRuleset as ruleset } from '../../src/domain/dungeon/index.js';
import { newHero } from '../../src/domain/dungeon/rules/setup.js';
import { promptsOf, resume, start } from '../../src/domain/engine/kernel.js';
import { byId } from '../../src/domain/shared/deck.js';
import { capitalised } from '../../src/domain/shared/phrases.js';
import { nameOf, scriptedChance, tableFor } from '../support/table.js';

export const [ADA, BEN, CY, DI] = [0, 1, 2, 3];
export const CROSS = 'NESW';
/** The attacker's die and the monster's. By default, each side adds 2. */
export const WIN = [6, 1];
export const LOSS = [1, 6];
/** An area of the three cells along a monster's bottom edge. */
export const WIDE = ['.@.', 'xxx'];
export const SPARES = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

const PLAYERS = ['ada', 'ben', 'cy', 'di'];
const named = (id) => ({ id, nickname: id, name: capitalised(id) });

export const corridor = (doors) => ({ kind: 'corridor', name: 'Hall', doors });
export const shrine = (...ability) => ({ kind: 'shrine', name: 'Shrine', doors: CROSS, ability });
export const ward = (area, ...ability) => ({ kind: 'ward', name: 'Ward', doors: CROSS, area, ability });

export function trap(challenge, { success = [], failure = [], doors = CROSS } = {}) {
  return { kind: 'trap', name: 'Pit', doors, challenge, success, failure };
}

export function card(id, room, item = { kind: 'snack', effects: [] }) {
  return { id, nickname: id, item: { name: capitalised(id), ...item }, room };
}

const equipment = (kind) => (id, powers, upgrade) =>
  card(id, corridor(CROSS), { kind, powers, [upgrade?.condition ? 'upgradeWhen' : 'upgrade']: upgrade });
export const [weapon, armor, spell] = ['weapon', 'armor', 'spell'].map(equipment);
export const snack = (id, ...effects) => card(id, corridor(CROSS), { kind: 'snack', effects });

/** On the map it also takes `facing` (default: south), `damage`, and the cards that it `holds`. */
export function monster(id, changes = {}) {
  return { ...named(id), attack: 2, health: 1, loot: 0, area: ['@', 'x'], pips: 0, ...changes };
}

export const onAttacker = (...effects) => ({ on: 'attacker', effects });
export const onFighters = (...effects) => ({ on: 'fighters', effects });

function adventurer(id, { at, hand, gear, damage, armorDamage, ...changes } = {}) {
  return { ...named(id), speed: 3, attack: 2, health: 5, hand: 3, talent: 'Knack', powers: {}, ...changes };
}

function bossCard({ awake, damage, ...changes } = {}) {
  const numbers = { attack: [2, 2, 2, 2], health: [3, 3, 3, 3], area: ['.x.', 'x@x', '.x.'], pips: 0 };
  return { ...named('dragon'), ...numbers, ability: onAttacker(), ...changes };
}

const emptyPack = (adventurers, bosses) => ({ ...ruleset.pack, adventurers, bosses, cards: [], monsters: [] });

/** Adds cards to the pack, and returns their ids. */
function enlist(pack, cards = []) {
  return cards.map((given) => {
    const printed = typeof given === 'string' ? card(given, corridor(CROSS)) : given;
    ('room' in printed ? pack.cards : pack.monsters).push(printed);
    return printed.id;
  });
}

function lay(world, pack, cell, piece) {
  if (piece.id) {
    const { facing = 'south', damage = 0, holds, ...printed } = piece;
    enlist(pack, [printed]);
    world.monsters.push({ card: piece.id, cell, quarterTurns: turnsToFace(facing), damage, loot: enlist(pack, holds) });
    return;
  }
  const { covers, quarterTurns = 0, ...room } = typeof piece === 'string' ? corridor(piece) : piece;
  enlist(pack, [card(cell, room)]);
  world.rooms.push({ card: cell, cell, quarterTurns, under: enlist(pack, covers) });
}

function seatHero(world, pack, { at = 'S4', hand, gear = [], damage = 0, armorDamage = 0 }) {
  const seat = world.party.length;
  const hero = { ...newHero(seat, pack.adventurers[seat].id), cell: at, damage, armorDamage, hand: enlist(pack, hand) };
  for (const worn of gear) [hero.gear[worn.item.kind]] = enlist(pack, [worn]);
  world.party.push(hero);
}

function withPieces(table) {
  const hero = (seat = ADA) => table.view().party[seat];
  const room = (cell) => table.view().rooms.find((candidate) => candidate.cell === cell);
  return Object.assign(table, {
    hero,
    room,
    stats: (seat) => hero(seat).stats,
    hand: (seat) => hero(seat).hand,
    /** The label of the offer that has this command. */
    label(command, seat = table.asked()[0]) {
      const { offers } = promptsOf(table.rules, table.state()).find((prompt) => prompt.seat === seat);
      return offers.map((offer) => offer.say(nameOf)).find((wording) => wording.command === command)?.label;
    },
    /** By seat. */
    cells: () => table.view().party.map(({ cell }) => cell),
    healths: () => table.view().party.map(({ stats }) => stats.health),
    rooms: () =>
      table
        .view()
        .rooms.map(({ cell }) => cell)
        .sort(),
    doors: (cell) =>
      room(cell)
        .doors.map((side) => side[0].toUpperCase())
        .join(''),
    monster: (id) => table.view().monsters.find((candidate) => candidate.card === id),
    burned: () => table.view().burnPile,
    /** Top card first. */
    deck: () => table.state().world.deck.toReversed(),
    active: () => table.view().turn.seat,
    /** The last roll of the last `play`. */
    roll: () => table.events('dungeon.rolled').at(-1),
    /** `[ending, winners]`, once the game is over. */
    result: () => table.state().outcome && [table.state().outcome.event.ending, table.state().outcome.winners],
  });
}

/**
 * The scene opens at the start of Ada's turn in round 1.
 *
 * - `ada`, `ben`, `cy`, `di`: each that is given has a seat, and Ada always does. They take `at` (default:
 *   S4), `hand`, `gear`, `damage`, `armorDamage` and any field of an adventurer: speed 3, attack 2, health 5.
 * - `deck`: top card first. `burnPile`: top card last.
 * - `boss`: `awake`, `damage` and any field of a boss: attack 2, health 3, the four gates as its area.
 * - `rolls`: the dice to come. `options`: the game's options. `difficulties`: the pack's table, if any.
 * - `revision`: of the rules. Default: the latest.
 *
 * A room on the map may also have `quarterTurns`, and the cards that it `covers`.
 */
export function scene(map, settings = {}) {
  const { deck = SPARES, burnPile, boss = {}, rolls = [], options, revision, difficulties } = settings;
  const players = PLAYERS.filter((id) => id === 'ada' || id in settings);
  const pack = emptyPack(
    players.map((id) => adventurer(id, settings[id])),
    [bossCard(boss)],
  );
  const chance = scriptedChance([pack.bosses[0], ...rolls]);
  const { world } = ruleset.setup({ ...ruleset.defaults, ...options }, players.length, pack, chance);

  for (const [cell, piece] of Object.entries(map)) lay(world, pack, cell, piece);
  for (const id of players) seatHero(world, pack, settings[id] ?? {});
  Object.assign(world, {
    round: 1,
    order: players.map((_, seat) => seat),
    deck: enlist(pack, deck).reverse(),
    burnPile: enlist(pack, burnPile),
  });
  Object.assign(world.boss, { awake: boss.awake ?? deck.length === 0, damage: boss.damage ?? 0 });

  const rules = { ruleset, pack: { ...pack, difficulties }, revision };
  const state = { world, stack: [{ kind: 'round', turnsTaken: 0 }], outcome: null };
  return withPieces(tableFor(rules, resume(rules, state, chance), chance));
}

/** Ada has these effects as her own ability, and has just used it. */
export function using(effects, map, settings = {}) {
  return scene(map, { ...settings, ada: { ...settings.ada, powers: { ability: effects } } }).play('use knack');
}

/**
 * A whole game from its set-up, with the adventurers Ada, Ben, Cy and Di and the bosses `dragon` and `kraken`.
 * `deck` lists the top card first. A shuffle puts the cards back in that order.
 */
export function newGame({ seats, deck, rolls = [], options = {}, boss = 'dragon' }) {
  const pack = emptyPack(
    PLAYERS.map((id) => adventurer(id)),
    [bossCard(), bossCard(named('kraken'))],
  );
  const order = enlist(pack, deck).reverse();
  const scripted = scriptedChance([byId(pack.bosses, boss), ...rolls]);
  const stacked = (items) => items.toSorted((left, right) => order.indexOf(left) - order.indexOf(right));
  const chance = { ...scripted, shuffle: stacked };
  const rules = { ruleset, pack };
  return withPieces(tableFor(rules, start(rules, { ...ruleset.defaults, ...options }, seats, chance), chance));
}
