/** Checks that a pack's ids differ, and that no two things on offer at once can have the same command. */
import type { Finding, IsValid } from '../../engine/pack-rules.js';
import { distinct } from '../../shared/deck.js';
import {
  type Command,
  clashes,
  duplicateIds,
  type Located,
  normalised,
  untypableNicknames,
  withPaths,
} from '../../shared/pack-checks.js';
import { talentPhrase } from '../rules/wording.js';
import { upgradedPowers } from './lookup.js';
import type { Card, Monster, Pack } from './schema.js';

type Listed = Located<{ id: string; nickname: string }>;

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
function numbered(cards: Located<Card | Monster>[]): { card: Located<Card | Monster>; phrase: string }[] {
  return cards.map((card, index) => {
    const { nickname } = card.value;
    const earlier = cards.slice(0, index).filter(({ value }) => value.nickname === nickname).length;
    return { card, phrase: earlier > 0 ? `${nickname} ${earlier + 1}` : nickname };
  });
}

function cardClashes(pack: Pack, deck: Located<Card | Monster>[], isValid: IsValid): Finding[] {
  const phrases = numbered(deck);
  const plain = clashes(
    phrases.map(({ card, phrase }) => commandOf(card, `burn ${phrase}`)),
    isValid,
  );
  if (plain.length > 0 || !pack.adventurers.every((_, index) => isValid(['adventurers', index, 'id']))) return plain;

  const snacks = pack.cards.filter(({ item }) => item.kind === 'snack').map(({ nickname }) => nickname);
  const eaters = firstOfEach(['', ...pack.adventurers.map(({ id }) => ` on ${id}`)], normalised);
  const snackCommands = phrases
    .filter(({ card }) => snacks.includes(card.value.nickname))
    .flatMap(({ card, phrase }) => eaters.map((eater) => commandOf(card, `snack ${phrase}${eater}`)));
  return clashes(snackCommands, isValid);
}

/** One adventurer uses its own talent, one card of each slot, and rooms. */
function* abilityClashes(pack: Pack, isValid: IsValid): Iterable<Finding> {
  const talents: Command[] = withPaths(pack.adventurers, 'adventurers')
    .filter(({ value }) => value.powers.ability)
    .map(({ value, path }) => ({
      command: `use ${talentPhrase(value.talent)}`,
      owner: value.id,
      path: [...path, 'talent'],
    }));
  const usable = withPaths(pack.cards, 'cards').filter(
    ({ value: { item } }) => item.kind !== 'snack' && (item.powers.ability ?? upgradedPowers(item)?.ability),
  );
  const gear = firstOfEach(usable, ({ value }) => `${value.item.kind} ${value.nickname}`);
  const commands = [
    ...firstOfEach(talents, ({ command }) => normalised(command)),
    ...gear.map((card) => commandOf(card, `use ${card.value.nickname}`)),
  ];
  yield* clashes(commands, isValid);

  for (const { command, path } of [...talents, ...commands.filter((entry) => !talents.includes(entry))]) {
    if (!/^play (shrine$|ward [nsew]\d)/.test(normalised(command))) continue;
    yield {
      path,
      detail: `The command \`${command}\` is kept for a room's ability.`,
      fix: `Choose another ${path.at(-1)}.`,
    };
  }
}

function* foeClashes(foes: Listed[], isValid: IsValid): Iterable<Finding> {
  const kinds = firstOfEach(foes, ({ value }) => value.nickname);
  yield* clashes(
    kinds.map((foe) => commandOf(foe, `attack ${foe.value.nickname}`)),
    isValid,
  );
  for (const { value, path } of foes) {
    const words = normalised(value.nickname);
    if (!CELL.test(words) && (words !== 'boss' || path[0] === 'bosses')) continue;
    const detail = `The command \`attack ${value.nickname}\` is kept for naming a foe by its place.`;
    yield { path: [...path, 'nickname'], detail, fix: 'Choose another nickname.' };
  }
}

function* adventurerFindings(adventurers: Listed[], isValid: IsValid): Iterable<Finding> {
  yield* clashes(
    adventurers.map((entry) => commandOf(entry, `choose ${entry.value.nickname}`)),
    isValid,
  );
  const ids = firstOfEach(adventurers, ({ value }) => value.id).map(({ value: { id }, path }) => ({
    command: `give ${id}`,
    owner: id,
    path: [...path, 'id'],
  }));
  yield* clashes(ids, isValid);
  for (const { owner, path } of ids.filter((entry) => !/^\D/.test(normalised(entry.owner)))) {
    const fix = 'Start it with a word other than `the`, `on` and similar filler words.';
    yield { path, detail: `An adventurer's id is typed in commands, and \`${owner}\` cannot be.`, fix };
  }
}

export function* namingFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  const adventurers = withPaths(pack.adventurers, 'adventurers');
  const [cards, monsters] = [withPaths(pack.cards, 'cards'), withPaths(pack.monsters, 'monsters')];
  const bosses = withPaths(pack.bosses, 'bosses');
  const everything: Listed[] = [...adventurers, ...bosses, ...cards, ...monsters];

  yield* duplicateIds(everything, isValid);
  const roomSources = distinct(pack.cards.map(({ id }) => `${id}-room`));
  for (const { value, path } of [...adventurers, ...cards].filter((entry) => roomSources.includes(entry.value.id))) {
    const detail = `The id \`${value.id}\` already stands for the room side of another card.`;
    yield { path: [...path, 'id'], detail, fix: 'Choose one that does not end in `-room`.' };
  }
  yield* untypableNicknames(everything);
  yield* adventurerFindings(adventurers, isValid);
  yield* cardClashes(pack, [...cards, ...monsters], isValid);
  yield* abilityClashes(pack, isValid);
  yield* foeClashes([...bosses, ...monsters], isValid);
}
