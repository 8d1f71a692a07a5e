/** Every command that a turn can offer, as a verb and the kinds of word that follow it. */

import { memoize } from '../../engine/memoize.js';
import { abbreviates, wordsOf } from '../../engine/words.js';
import { SIDES } from '../grid.js';
import { cardName, deckCards, isMonster, itemName, upgradedPowers } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { adventurerOf } from '../party.js';
import { memberPhrases, talentPhrase } from '../rules/wording.js';
import type { Actor } from './goal.js';
import { cellNamed } from './names.js';

/** One way to fill a place in a command. */
export interface Phrase {
  words: string[];
  /** How a label says it. */
  text: string;
  /** The card that it names, if any. */
  card?: string;
}

/** The phrases that may fill a place, given the first word that is typed there. */
type Place = (word: string) => Phrase[];

export interface Form {
  /** `''` lets a question be answered without the verb. */
  verbs: string[];
  label: string;
  places: Place[];
  /** What the command takes from the hand. */
  takes?: 'card' | 'equipment' | 'snack';
}

const phrase = (typed: string, text: string, card?: string): Phrase => ({
  words: wordsOf(typed),
  text,
  ...(card && { card }),
});
const among =
  (phrases: Phrase[]): Place =>
  () =>
    phrases;
const literal = (...words: string[]) => among(words.map((word) => phrase(word, word)));
const oneOf =
  (...places: Place[]): Place =>
  (word) =>
    places.flatMap((place) => place(word));
const saying =
  (lead: string, place: Place): Place =>
  (word) =>
    place(word).map((found) => ({ ...found, text: `${lead} ${found.text}` }));

const nothing = among([{ words: [], text: '' }]);
const side = literal(...SIDES);
const cell: Place = (word) => (cellNamed([word]) ? [{ words: [word], text: word.toUpperCase() }] : []);
const number: Place = (word) => (/^\d{1,2}$/.test(word) ? [{ words: [word], text: word }] : []);
const doorLetters: Place = (word) =>
  /^(?=.)n?e?s?w?$/.test(word) ? [{ words: [word], text: word.toUpperCase() }] : [];
/** `wordsOf` reads the doors `NE`, `NW` and `SW` as directions. */
const doorPair = literal('northeast', 'northwest', 'southwest', 'southeast');
const door = oneOf(side, doorPair);
const twist = literal('clockwise', 'cw', 'right', 'anticlockwise', 'counterclockwise', 'ccw', 'left');

const placesOf = memoize((pack: Pack) => {
  const cards = deckCards(pack).flatMap((card, index, all) => {
    const { id, nickname } = card;
    const earlier = all.slice(0, index).filter((other) => other.nickname === nickname).length;
    const names = [nickname, ...(earlier > 0 ? [`${nickname} ${earlier + 1}`] : []), itemName(pack, id)];
    return names.map((name) => phrase(name, `the ${itemName(pack, id)}`, id));
  });
  const rooms = deckCards(pack).flatMap((card) =>
    isMonster(card) ? [] : [phrase(card.room.name, `the ${cardName(pack, card.id)}`, card.id)],
  );
  const foes = [...pack.monsters, ...pack.bosses].flatMap(({ nickname, name }) =>
    [nickname, name].map((typed) => phrase(typed, `the ${name}`)),
  );
  const abilities = pack.cards.flatMap(({ nickname, item, room }) => {
    const isUsable = item.kind !== 'snack' && (item.powers.ability ?? upgradedPowers(item)?.ability);
    const worn = isUsable ? [nickname, item.name].map((typed) => phrase(typed, `the ${item.name}`)) : [];
    return 'ability' in room ? [...worn, phrase(room.name, `the ${room.name}`)] : worn;
  });
  const card = oneOf(among(cards), saying('card', number));
  return {
    card,
    room: oneOf(card, among(rooms)),
    foe: oneOf(among([...foes, phrase('boss', 'the boss')]), saying('the foe at', cell)),
    ability: among([...abilities, phrase('shrine', 'the shrine')]),
  };
});

export function formsFor({ observation, me, nameOf }: Actor): Form[] {
  const { card, room, foe, ability } = placesOf(observation.pack);
  const { talent, powers } = adventurerOf(observation, me);
  const talents = powers.ability ? [talentPhrase(talent), talent, 'ability'].map((typed) => phrase(typed, talent)) : [];
  const members = observation.world.party.flatMap((other) =>
    memberPhrases(nameOf, other).map((typed) => phrase(typed, nameOf(other.seat))),
  );
  const member = among([...members, phrase('me', 'yourself')]);
  const way = oneOf(side, saying('to', cell));
  const form = (label: string, verbs: string[], ...places: Place[]): Form => ({ label, verbs, places });
  return [
    form('Draw', ['draw']),
    form('End the turn', ['end'], among([phrase('turn', '')])),
    form('Move', ['move', ''], way),
    { ...form('Build', ['build'], room, oneOf(side, saying('at', cell))), takes: 'card' },
    { ...form('Equip', ['equip', 'wear', 'wield'], card), takes: 'equipment' },
    form('Use', ['use', 'cast'], oneOf(among(talents), ability)),
    form('Use', ['use', 'cast'], among([phrase('ward', 'the ward')]), saying('at', cell)),
    { ...form('Play', ['snack', 'eat', 'play'], card, saying('on', member)), takes: 'snack' },
    form('Give a card to', ['give', 'share', ''], member),
    form('Ask for a card from', ['ask'], member),
    form('Attack', ['attack', ''], foe),
    { ...form('Give', ['give'], card), takes: 'card' },
    form('Ask for', ['ask'], card),
    form('Burn', ['burn'], saying('the room at', cell)),
    { ...form('Burn', ['burn', 'lose'], card), takes: 'card' },
    form('Loot', ['loot'], oneOf(card, foe)),
    form('Choose', [''], card),
    form('Turn the room:', ['turn'], saying('choice', number)),
    form('Turn the room to have doors', ['doors'], oneOf(doorLetters, door), door, door, door),
    form('Build on the door', ['door', 'build'], way),
    form('Place the monster', ['place'], oneOf(saying('at', cell), nothing), side),
    form('Jump', ['jump'], way),
    form('Slide', ['slide'], side),
    form('Go to', ['join'], oneOf(cell, member)),
    form('Bring', ['bring'], member),
    form('Shift the room', ['shift'], oneOf(saying('at', cell), nothing), side),
    form('Twist', ['twist'], oneOf(cell, nothing), twist),
    form('Shuffle into the deck the room', ['shuffle'], saying('at', cell)),
    form('Give the damage to', ['hurt', 'burn'], member),
    form('Put the healing on health:', ['heal'], number),
    form('Put the damage on armor', ['armor', 'armour']),
    form('Put the damage on health', ['health']),
    form('Pass', ['pass', 'no', 'skip', 'decline', 'refuse']),
  ];
}

/** Every way in which `typed` fills the first of `places`. As in `matchCommand`, words may be cut short or left off the end. */
function fillings(typed: string[], [place, ...later]: Place[]): Phrase[][] {
  const [first] = typed;
  if (first === undefined) return [[]];
  return (place?.(first) ?? [])
    .filter(({ words }) => typed.slice(0, words.length).every((word, index) => abbreviates(word, words[index] ?? '')))
    .flatMap((found) => fillings(typed.slice(found.words.length), later).map((others) => [found, ...others]));
}

export interface Parse {
  form: Form;
  hasVerb: boolean;
  phrases: Phrase[];
  /** Whether no word was cut short. */
  isWhole: boolean;
}

export function parse(typed: string[], forms: Form[]): Parse[] {
  return forms.flatMap((form) =>
    fillings(typed, [literal(...form.verbs), ...form.places]).map(([verb, ...phrases]) => ({
      form,
      hasVerb: verb !== undefined && verb.words.length > 0,
      phrases,
      isWhole: [verb, ...phrases].flatMap((found) => found?.words ?? []).join(' ') === typed.join(' '),
    })),
  );
}
