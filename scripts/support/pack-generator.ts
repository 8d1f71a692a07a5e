/** Seeded packs that no designer would write: extreme numbers, awkward names, and any effect wherever the schema allows it. */
import { upgradedPowers } from '../../src/domain/dungeon/pack/lookup.js';
import * as dungeon from '../../src/domain/dungeon/pack/schema.js';
import type { Path } from '../../src/domain/engine/pack-rules.js';
import type { Ruleset } from '../../src/domain/engine/ruleset.js';
import * as sewer from '../../src/domain/escape/pack/schema.js';
import { sum } from '../../src/domain/shared/ranking.js';
import type { Schema } from '../../src/packs/schema.js';
import { randomArea, randomTiles } from './random-grids.js';
import { createRandom, type Random, range } from './random-values.js';
import { required } from './required.js';

/** A value for a field whose schema has a pattern, or undefined for any other field. */
function patternedValue(random: Random, { maxLength = 0 }: Schema, path: Path): unknown {
  switch (path.at(-1)) {
    case 'id':
      return random.word(maxLength, '-');
    case 'nickname':
      return random.happens(20) && (path[0] === 'cards' || path[0] === 'monsters')
        ? 'twin'
        : random.word(maxLength, ' ');
    case 'letter':
      return 'ABC0Z'[Number(path[1])];
    case 'doors':
      return random.pick(['N', 'S', 'NS', 'ES', 'NEW', 'NESW', 'NESW']);
    case 'area':
      return randomArea(random, path.includes('bosses'));
    default:
      return undefined;
  }
}

function generate(random: Random, schema: Schema, path: Path): unknown {
  const patterned = patternedValue(random, schema, path);
  if (patterned !== undefined) return patterned;

  const { anyOf, properties, items, minimum = 0, maximum = 0, minItems = 0, maxItems = 0 } = schema;
  if (anyOf) return generate(random, random.pick(anyOf), path);
  if (schema.enum ?? schema.const) return random.pick<unknown>(schema.enum ?? [schema.const]);
  if (schema.type === 'integer') return random.number(minimum, maximum);
  if (schema.type === 'string') return random.name();
  if (items) return range(random.number(minItems, maxItems)).map((index) => generate(random, items, [...path, index]));
  if (!properties) return null;
  const fields = Object.entries(properties).filter(
    ([key, field]) => !field.readOnly && key !== 'tiles' && (schema.required?.includes(key) || random.happens(35)),
  );
  return Object.fromEntries(fields.map(([key, field]) => [key, generate(random, field, [...path, key])]));
}

/** The member of a union that an object belongs to, or the schema itself if it is not a union. */
function memberFor(schema: Schema, value: object): Schema {
  const kindsOf = ({ properties }: Schema): unknown[] => properties?.kind?.enum ?? [properties?.kind?.const];
  return schema.anyOf?.find((member) => 'kind' in value && kindsOf(member).includes(value.kind)) ?? schema;
}

/** Copies a built-in value, replacing each part with a generated one `percent` times in 100. */
function mutate(random: Random, value: unknown, schema: Schema, path: Path, percent: number): unknown {
  const isTopLevelList = path.length === 1 && schema.items?.properties;
  if (path[0] === 'tiles' || typeof value === 'string') return value;
  if (path.length > 0 && !isTopLevelList && random.happens(percent)) return generate(random, schema, path);
  if (typeof value !== 'object' || value === null) return value;

  const mutatePart = (part: unknown, partSchema: Schema | undefined, step: string | number) =>
    mutate(random, part, required(partSchema, `a schema for ${step}`), [...path, step], percent);
  if (Array.isArray(value)) return value.map((item, index) => mutatePart(item, schema.items, index));
  const { properties } = memberFor(schema, value);
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, mutatePart(part, properties?.[key], key)]),
  );
}

function repairEscapePack(pack: sewer.Pack, random: Random): void {
  const { happens } = random;
  if (!pack.tiles || happens(50)) pack.tiles = randomTiles(random, pack.boggarts.length);
  pack.die.splice(0, 2, 'hit', happens(50) ? 'blank' : 'critical');
  while (pack.actionCards.length < 8)
    pack.actionCards.push(generate(random, sewer.ActionCard as Schema, ['actionCards', 0]) as sewer.ActionCard);
  for (const deck of [pack.actionCards, pack.tileCards]) {
    for (const card of deck) card.copies = Math.min(card.copies, Math.floor(100 / deck.length));
  }
  const cards = sum(pack.actionCards.map(({ copies }) => copies));
  pack.startingCards = Math.min(pack.startingCards, Math.floor(cards / 3));
  const carried = pack.boggarts.map(({ maxGoods }) => maxGoods ?? 9);
  pack.startingGoods = Math.min(pack.startingGoods, ...carried, Math.floor(pack.goodsTokens / 3 / carried.length));
  if (happens(90)) {
    for (const card of pack.tileCards)
      card.effects = card.effects.filter(({ kind }) => kind !== 'swap' && kind !== 'teleport');
  }
}

function repairDungeonPack(pack: dungeon.Pack, random: Random): void {
  const wanted = random.between(16, 60);
  while (pack.cards.length < wanted)
    pack.cards.push(generate(random, dungeon.Card as Schema, ['cards', 0]) as dungeon.Card);
  while (pack.adventurers.length < 4 && random.happens(90))
    pack.adventurers.push(generate(random, dungeon.Adventurer as Schema, ['adventurers', 0]) as dungeon.Adventurer);
  for (const foe of [...pack.bosses, ...pack.monsters]) {
    if (foe.passives) foe.passives = [...new Map(foe.passives.map((passive) => [passive.kind, passive])).values()];
  }
  for (const card of pack.cards) {
    const { item } = card;
    if (item.kind !== 'snack' && item.upgradeWhen) delete item.upgrade;
    if (item.kind !== 'armor') continue;
    for (const powers of [item.powers, upgradedPowers(item) ?? {}]) powers.health ||= random.between(1, 4);
    if (card.nickname === 'twin') card.nickname = 'pair';
  }
}

/** Fixes the faults that nearly every random pack has, so that the rarer ones decide whether it is accepted. */
const REPAIRS: Record<string, (pack: unknown, random: Random) => void> = {
  escape: (pack, random) => repairEscapePack(pack as sewer.Pack, random),
  dungeon: (pack, random) => repairDungeonPack(pack as dungeon.Pack, random),
};

/** Either a completely new pack or a heavily changed copy of the built-in one. It may be invalid. */
export function generatedPack(ruleset: Ruleset, seed: string): unknown {
  const random = createRandom(seed);
  const schema = ruleset.schemas.pack as Schema;
  const pack = random.happens(50)
    ? generate(random, schema, [])
    : mutate(random, ruleset.pack, schema, [], random.pick([5, 15, 40]));
  required(REPAIRS[ruleset.id], `pack repairs for ${ruleset.id}`)(pack, random);
  return pack;
}
