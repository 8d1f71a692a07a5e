/** Seeded packs that no designer would write: extreme numbers, awkward names, and any effect wherever the schema allows it. */
import { seededChance } from '../../src/domain/engine/chance.js';

const NAMES = [
  'Plain',
  'Épée d’Or',
  '<script>alert(1)</script>',
  '"><image href="x"/>&amp;',
  '@everyone <@1> [b]x[/b]',
  '**a** `b` [c](https://d.example)',
  'one; two',
  '$& %s \\',
  '竜の卵',
  'תנין',
  '🐉'.repeat(40),
  'W'.repeat(40),
  'ﷺ'.repeat(40),
  'Z\u0351\u0352\u0353\u0354o',
  'the',
  '2',
];
/** Words that the command parser, or JavaScript, has a use for. */
const LOADED_WORDS = [
  'constructor',
  'prototype',
  'north',
  'up',
  'go',
  'use',
  'end',
  'pass',
  'ooze',
  'red',
  'me',
  'x',
  'c7',
  'ability',
  'ward',
];
const PLAIN_WORDS = ['ash', 'bog', 'coal', 'dew', 'elm', 'fog', 'gnat', 'husk', 'ink', 'jam', 'kelp', 'loam'];

const range = (count) => [...Array(count).keys()];

function inventor(seed) {
  const chance = seededChance(seed, 'pack');
  const pick = (items) => chance.roll(items);
  const happens = (percent) => pick(range(100)) < percent;
  const between = (least, most) => least + pick(range(most - least + 1));
  // One pack in three keeps to small numbers, so that its games last.
  const wildness = pick([3, 20, 60]);
  const number = (least, most, low = Math.max(least, 0)) =>
    happens(wildness) ? pick([least, most, between(least, most)]) : between(low, Math.min(most, low + 3));
  const unusedWords = chance.shuffle(LOADED_WORDS);
  let serial = 0;

  function word(longest, gap) {
    serial += 1;
    const plain = `${pick(PLAIN_WORDS)}${happens(30) ? gap : ''}q${serial}`;
    if (happens(10)) return unusedWords.pop() ?? plain;
    return happens(10) ? plain.padEnd(longest, 'w') : plain;
  }

  function area(path) {
    const reach = number(1, 3);
    const mark = (row, column) => {
      const away = Math.abs(row - reach) + Math.abs(column - reach);
      if (away === 0) return '@';
      const isNeeded = away === 1 && (path.includes('bosses') || row > reach);
      return isNeeded || happens(wildness + 15) ? 'x' : '.';
    };
    return range(2 * reach + 1).map((row) =>
      range(2 * reach + 1)
        .map((column) => mark(row, column))
        .join(''),
    );
  }

  /** Faces that join: a way runs along each open row, and any other square is open only beside one that is. */
  function tiles(kinds) {
    const height = number(3, 10);
    const open = range(height).map((row) => row === 1 || happens(40));
    function face(role) {
      const width = role === 'starter' ? between(kinds + 1, 10) : number(role === 'exit' ? 2 : 1, 10);
      const floor = () => (happens(wildness + 10) ? pick(['^', '^', '$']) : '.');
      const rows = open.map((isOpen, row) =>
        range(width).map((across) => {
          const isInside = across > 0 && across < width - 1;
          const isNook = isInside && (open[row - 1] || open[row + 1]) && happens(50);
          return isOpen || isNook || (role === 'starter' && across > 0) ? floor() : '#';
        }),
      );
      if (role === 'exit') rows[1][0] = 'E';
      if (role === 'starter') {
        for (const row of range(3)) rows[row].fill('s', 1, kinds + 1);
        rows[1][0] = 'O';
        if (width > kinds + 1) [rows[1][0], rows[1][width - 1]] = ['.', 'O'];
      }
      return { id: word(48, '-'), name: pick(NAMES), rows: rows.map((row) => row.join('')) };
    }
    const tile = (role) => range(number(1, 4)).map(() => face(role));
    return { starter: tile('starter'), middle: range(number(2, 12)).map(() => tile('middle')), exit: tile('exit') };
  }

  const BY_FIELD = {
    id: (shape) => word(shape.maxLength, '-'),
    nickname: (shape, path) =>
      happens(20) && ['cards', 'monsters'].includes(path[0]) ? 'twin' : word(shape.maxLength, ' '),
    letter: (_shape, path) => 'ABC0Z'[path[1]],
    doors: () => pick(['N', 'S', 'NS', 'ES', 'NEW', 'NESW', 'NESW']),
    area: (_shape, path) => area(path),
  };

  function invent(shape, path) {
    const { anyOf, properties, required = [], items } = shape;
    if (Object.hasOwn(BY_FIELD, path.at(-1))) return BY_FIELD[path.at(-1)](shape, path);
    if (anyOf) return invent(pick(anyOf), path);
    if (shape.enum ?? shape.const) return pick(shape.enum ?? [shape.const]);
    if (shape.type === 'integer') return number(shape.minimum, shape.maximum);
    if (shape.type === 'string') return pick(NAMES);
    if (items) return range(number(shape.minItems, shape.maxItems)).map((index) => invent(items, [...path, index]));
    if (!properties) return null;
    const fields = Object.entries(properties).filter(
      ([key, own]) => !own.readOnly && key !== 'tiles' && (required.includes(key) || happens(35)),
    );
    return Object.fromEntries(fields.map(([key, own]) => [key, invent(own, [...path, key])]));
  }

  /** Keeps the built-in value, but for the parts that it invents anew. */
  function mutate(value, shape, path, percent) {
    const isWhole = path.length === 1 && shape.items?.properties;
    if (path[0] === 'tiles' || typeof value === 'string') return value;
    if (path.length > 0 && !isWhole && happens(percent)) return invent(shape, path);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item, index) => mutate(item, shape.items, [...path, index], percent));
    const fits = ({ properties: { kind } }) => (kind.enum ?? [kind.const]).includes(value.kind);
    const { properties } = shape.anyOf?.find(fits) ?? shape;
    return Object.fromEntries(
      Object.entries(value).map(([key, own]) => [key, mutate(own, properties[key], [...path, key], percent)]),
    );
  }

  return { pick, happens, between, number, invent, mutate, tiles };
}

/** Mends the faults that nearly every random pack has, so that the rarer ones decide whether it is accepted. */
const FINISHES = {
  escape(pack, shape, { invent, tiles, happens }) {
    if (!pack.tiles || happens(50)) pack.tiles = tiles(pack.boggarts.length);
    pack.die.splice(0, 2, 'hit', happens(50) ? 'blank' : 'critical');
    while (pack.actionCards.length < 8) pack.actionCards.push(invent(shape.actionCards.items, ['actionCards', 0]));
    for (const deck of [pack.actionCards, pack.tileCards]) {
      for (const card of deck) card.copies = Math.min(card.copies, Math.floor(100 / deck.length));
    }
    const cards = pack.actionCards.reduce((sum, { copies }) => sum + copies, 0);
    pack.startingCards = Math.min(pack.startingCards, Math.floor(cards / 3));
    const carried = pack.boggarts.map(({ maxGoods }) => maxGoods ?? 9);
    pack.startingGoods = Math.min(pack.startingGoods, ...carried, Math.floor(pack.goodsTokens / 3 / carried.length));
    if (happens(90)) {
      for (const card of pack.tileCards)
        card.effects = card.effects.filter(({ kind }) => kind !== 'swap' && kind !== 'teleport');
    }
  },
  dungeon(pack, shape, { invent, happens, between }) {
    const wanted = between(16, 60);
    while (pack.cards.length < wanted) pack.cards.push(invent(shape.cards.items, ['cards', 0]));
    while (pack.adventurers.length < 4 && happens(90))
      pack.adventurers.push(invent(shape.adventurers.items, ['adventurers', 0]));
    for (const { item } of pack.cards.filter((card) => card.item.kind === 'armor')) {
      for (const powers of [item.powers, item.upgrade?.powers ?? {}]) powers.health ||= between(1, 4);
    }
    for (const card of pack.cards.filter(({ item, nickname }) => nickname === 'twin' && item.kind === 'armor'))
      card.nickname = 'pair';
  },
};

/** A wholly new pack, or a bold change to the built-in one. It may have faults. */
export function generatedPack(ruleset, seed) {
  const tools = inventor(seed);
  const shape = ruleset.schemas.pack;
  const pack = tools.happens(50)
    ? tools.invent(shape, [])
    : tools.mutate(ruleset.pack, shape, [], tools.pick([5, 15, 40]));
  FINISHES[ruleset.id](pack, shape.properties, tools);
  return pack;
}
