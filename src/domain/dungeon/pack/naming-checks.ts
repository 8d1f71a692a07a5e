/** Checks that a pack's ids differ, and that no two things on offer at once can have the same command. */
import type { Finding, IsSound } from '../../engine/pack-rules.js';
import { distinct } from '../../shared/deck.js';
import {
  type At,
  type Command,
  clashes,
  heard,
  placesOf,
  repeatedIds,
  untypableNicknames,
} from '../../shared/pack-checks.js';
import { talentPhrase } from '../rules/wording.js';
import type { Card, Monster, Pack } from './schema.js';

type Listed = At<{ id: string; nickname: string }>;

const CELL = /^(?=.)([ns]\d+)?([ew]\d+)?$/;

const commandOf = ({ value, path }: Listed, command: string): Command => ({
  command,
  owner: value.id,
  path: [...path, 'nickname'],
});

function firstOfEach<Entry>(entries: Entry[], keyOf: (entry: Entry) => string): Entry[] {
  const keys = entries.map(keyOf);
  return entries.filter((entry, index) => keys.indexOf(keyOf(entry)) === index);
}

/** Cards may share a nickname, since the second in a hand is typed as `bun 2`. */
function numbered(cards: At<Card | Monster>[]): { card: At<Card | Monster>; phrase: string }[] {
  return cards.map((card, index) => {
    const { nickname } = card.value;
    const earlier = cards.slice(0, index).filter(({ value }) => value.nickname === nickname).length;
    return { card, phrase: earlier > 0 ? `${nickname} ${earlier + 1}` : nickname };
  });
}

function cardClashes(pack: Pack, deck: At<Card | Monster>[], isSound: IsSound): Finding[] {
  const phrases = numbered(deck);
  const plain = clashes(
    phrases.map(({ card, phrase }) => commandOf(card, `burn ${phrase}`)),
    isSound,
  );
  if (plain.length > 0 || !pack.adventurers.every((_, index) => isSound(['adventurers', index, 'id']))) return plain;

  const snacks = pack.cards.filter(({ item }) => item.kind === 'snack').map(({ nickname }) => nickname);
  const eaters = firstOfEach(['', ...pack.adventurers.map(({ id }) => ` on ${id}`)], heard);
  const meals = phrases
    .filter(({ card }) => snacks.includes(card.value.nickname))
    .flatMap(({ card, phrase }) => eaters.map((eater) => commandOf(card, `snack ${phrase}${eater}`)));
  return clashes(meals, isSound);
}

/** One adventurer uses its own talent, one card of each slot, and rooms. */
function* abilityClashes(pack: Pack, isSound: IsSound): Iterable<Finding> {
  const talents: Command[] = placesOf(pack.adventurers, 'adventurers')
    .filter(({ value }) => value.powers.ability)
    .map(({ value, path }) => ({
      command: `use ${talentPhrase(value.talent)}`,
      owner: value.id,
      path: [...path, 'talent'],
    }));
  const usable = placesOf(pack.cards, 'cards').filter(
    ({ value: { item } }) => item.kind !== 'snack' && (item.powers.ability ?? item.upgrade?.powers.ability),
  );
  const gear = firstOfEach(usable, ({ value }) => `${value.item.kind} ${value.nickname}`);
  const commands = [
    ...firstOfEach(talents, ({ command }) => heard(command)),
    ...gear.map((card) => commandOf(card, `use ${card.value.nickname}`)),
  ];
  yield* clashes(commands, isSound);

  for (const { command, path } of [...talents, ...commands.filter((entry) => !talents.includes(entry))]) {
    if (!/^play (shrine$|ward [nsew]\d)/.test(heard(command))) continue;
    yield {
      path,
      detail: `The command \`${command}\` is kept for a room's ability.`,
      fix: `Choose another ${path.at(-1)}.`,
    };
  }
}

function* foeClashes(foes: Listed[], isSound: IsSound): Iterable<Finding> {
  const kinds = firstOfEach(foes, ({ value }) => value.nickname);
  yield* clashes(
    kinds.map((foe) => commandOf(foe, `attack ${foe.value.nickname}`)),
    isSound,
  );
  for (const { value, path } of foes) {
    const words = heard(value.nickname);
    if (!CELL.test(words) && (words !== 'boss' || path[0] === 'bosses')) continue;
    const detail = `The command \`attack ${value.nickname}\` is kept for naming a foe by its place.`;
    yield { path: [...path, 'nickname'], detail, fix: 'Choose another nickname.' };
  }
}

function* adventurerFindings(adventurers: Listed[], isSound: IsSound): Iterable<Finding> {
  yield* clashes(
    adventurers.map((entry) => commandOf(entry, `choose ${entry.value.nickname}`)),
    isSound,
  );
  const ids = firstOfEach(adventurers, ({ value }) => value.id).map(({ value: { id }, path }) => ({
    command: `give ${id}`,
    owner: id,
    path: [...path, 'id'],
  }));
  yield* clashes(ids, isSound);
  for (const { owner, path } of ids.filter((entry) => !/^\D/.test(heard(entry.owner)))) {
    const fix = 'Start it with a word other than `the`, `on` and their like.';
    yield { path, detail: `An adventurer's id is typed in commands, and \`${owner}\` cannot be.`, fix };
  }
}

export function* namingFindings(pack: Pack, isSound: IsSound): Iterable<Finding> {
  const adventurers = placesOf(pack.adventurers, 'adventurers');
  const [cards, monsters] = [placesOf(pack.cards, 'cards'), placesOf(pack.monsters, 'monsters')];
  const bosses = placesOf(pack.bosses, 'bosses');
  const everything: Listed[] = [...adventurers, ...bosses, ...cards, ...monsters];

  yield* repeatedIds(everything, isSound);
  const roomSources = distinct(pack.cards.map(({ id }) => `${id}-room`));
  for (const { value, path } of [...adventurers, ...cards].filter((entry) => roomSources.includes(entry.value.id))) {
    const detail = `The id \`${value.id}\` already stands for the room side of another card.`;
    yield { path: [...path, 'id'], detail, fix: 'Choose one that does not end in `-room`.' };
  }
  yield* untypableNicknames(everything);
  yield* adventurerFindings(adventurers, isSound);
  yield* cardClashes(pack, [...cards, ...monsters], isSound);
  yield* abilityClashes(pack, isSound);
  yield* foeClashes([...bosses, ...monsters], isSound);
}
