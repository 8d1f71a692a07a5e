/** Reads a goal from typed text. Every word has to be understood. */
import type { Refused } from '../../engine/goals.js';
import { wordsOf } from '../../engine/words.js';
import { listed } from '../../shared/phrases.js';
import { type Foe, foesOf, isBoss } from '../foes.js';
import { beyond, CENTRE, type Cell, gridDistance, SIDES } from '../grid.js';
import { openSides, roomAt } from '../map.js';
import { adventurerOf } from '../party.js';
import { foePhrases } from '../rules/wording.js';
import { type Actor, actorOf, type Context, type DungeonGoal, isSettingUp } from './goal.js';
import { cellNamed, findNamed, type Nameable } from './names.js';
import { fightGoal } from './offers.js';

type Reading = { goal: DungeonGoal } | Refused;

/** `move` and `attack` are the verbs of single actions, so they start a goal only if more follows. */
const VERBS = {
  walk: ['head', 'walk', 'go', 'run', 'travel', 'return', 'follow', 'meet', 'find'],
  step: ['move', 'step', 'mv'],
  fight: ['fight', 'kill', 'slay', 'defeat'],
  attack: ['attack', 'atk', 'strike'],
  rest: ['rest', 'wait', 'stay', 'recover'],
  explore: ['explore', 'exploring', 'advance'],
};
type Verb = keyof typeof VERBS;

const LEAD_IN = /^(?:(?:please|then|just|now|keep|take a) )+/;
const TOWARD = /^(?:(?:for|toward|towards|into|back|over|room) )+/;
const BOSS_WAY = /^(?:a |nearest )?(?:boss|gates?|centre|center|middle|c)$/;
const REST_WORDS = ['and', 'heal', 'here', 'put', 'still', 'up', 'please'];
const EXPLORE_WORDS = /^(?:dungeon|more|further|onward|onwards)(?: |$)/;

const UNTIL = '(?:until|till|til)';
const FALLS = '(?:it (?:falls|dies)|(?:it is |it s )?dead)';
const HEALTH = '(?:health|hp)';
const DROPS = '(?:is|drops|falls|reaches|hits|am|m|have|drop|reach)';
const LEVEL = new RegExp(
  `(?:^| )(?:${UNTIL}(?: ${FALLS} or)?|down|(?:and |but )?stop(?:ping)?)(?: my| i)?(?: ${HEALTH})?(?: ${DROPS})?` +
    `(?: down)?(?: to| at)?(?: ${HEALTH})? (\\d+)(?: ${HEALTH})?(?: left)?(?= |$)`,
);
const UNTIL_IT_FALLS = new RegExp(` ${UNTIL} ${FALLS}$`);
const TO_THE_DEATH = / to (?:the )?death$/;

export function whyNoPlan(context: Context): Refused {
  return isSettingUp(context)
    ? { refused: 'Your adventurer is not on the map yet, so it can plan only to `explore` or `rest`.' }
    : { refused: 'Your adventurer is out of the game, so there is nothing to plan.' };
}

function foeNames({ observation }: Actor): Nameable<Foe>[] {
  return foesOf(observation).map((foe) => ({
    value: foe,
    phrases: foePhrases(observation, foe),
    hint: isBoss(foe) ? `the ${foe.name}` : `the ${foe.name} at ${foe.cell}`,
  }));
}

function findFoe(actor: Actor, words: string[]): { value: Foe } | Refused | undefined {
  const foes = foeNames(actor);
  const cell = cellNamed(words);
  const placed = foes.map((foe) => ({
    ...foe,
    phrases: [...foe.phrases, `${foe.value.nickname} ${foe.value.cell}`, foe.hint],
  }));
  return foes.find(({ value }) => value.cell === cell) ?? findNamed(words, foes) ?? findNamed(words, placed);
}

function whyNoFoe(actor: Actor, words: string[]): string {
  if (words.join(' ') === 'boss') return 'The boss is asleep. Use `explore` to open a way to it.';
  const foes = foeNames(actor).map(({ hint }) => hint);
  if (foes.length === 0) return 'There is no foe on the map.';
  const problem = words.length > 0 ? 'That names no foe on the map' : 'Name the foe';
  return `${problem}. There ${foes.length > 1 ? 'are' : 'is'} ${listed(foes)}. A level is given as \`until health 2\`.`;
}

function readFight(actor: Actor, words: string[], level: number | undefined): Reading {
  const { observation, me, here } = actor;
  const [near, ...others] = foesOf(observation).filter(({ area }) => area.includes(here));
  const found = words.length === 0 && near && others.length === 0 ? { value: near } : findFoe(actor, words);
  if (!found) return { refused: whyNoFoe(actor, words) };
  if ('refused' in found) return found;
  const { health } = adventurerOf(observation, me);
  if (level !== undefined && level >= health)
    return { refused: `Your full health is ${health}, so the level to stop at must be 0 to ${health - 1}.` };
  return { goal: fightGoal(actor, found.value, level) };
}

function placeNames({ observation, me, nameOf }: Actor): Nameable<DungeonGoal>[] {
  const friends = observation.world.party.map((member): Nameable<DungeonGoal> => {
    const { name, nickname } = adventurerOf(observation, member);
    const own = member.seat === me.seat ? ['me', 'myself'] : [];
    return {
      value: { type: 'meet', friend: member.seat },
      phrases: [member.adventurer, nameOf(member.seat), nickname, name, ...own],
      hint: `the ${name}`,
    };
  });
  const rooms = observation.world.rooms.map(
    ({ cell, name, kind }): Nameable<DungeonGoal> => ({
      value: { type: 'walk', to: cell },
      phrases: [cell, name, kind, `${name} ${cell}`],
      hint: `the ${name} at ${cell}`,
    }),
  );
  return [...friends, ...rooms];
}

function whyNotToFoe(actor: Actor, foe: Foe): Refused {
  return {
    refused: `Nobody can enter the ${foe.name}. Use \`fight ${foePhrases(actor.observation, foe)[0]}\` to walk into its area and attack.`,
  };
}

function readCell(actor: Actor, cell: Cell): Reading {
  if (roomAt(actor.observation.world, cell)) return { goal: { type: 'walk', to: cell } };
  const foe = foesOf(actor.observation).find((other) => other.cell === cell);
  return foe ? whyNotToFoe(actor, foe) : { refused: `There is no room at ${cell}.` };
}

function readWalk(actor: Actor, words: string[]): Reading {
  const cell = cellNamed(words);
  const text = words.join(' ');
  const isPlayer = actor.observation.world.party.some(({ seat }) => wordsOf(actor.nameOf(seat)).join(' ') === text);
  if (cell === CENTRE || (BOSS_WAY.test(text) && !isPlayer)) return { goal: { type: 'explore' } };
  if (cell) return readCell(actor, cell);

  const found = findNamed(words, placeNames(actor));
  if (!found) {
    const foe = findFoe(actor, words);
    if (foe && 'value' in foe) return whyNotToFoe(actor, foe.value);
    return {
      refused: `That names no room or friend. Give a room's cell, as in \`head for ${actor.here}\`, or a name.`,
    };
  }
  if ('refused' in found) return found;
  const goal = found.value;
  if (goal.type !== 'meet') return { goal };
  if (goal.friend === actor.me.seat) return { refused: 'That is your own adventurer. Name a friend or a room.' };
  const isOut = actor.observation.world.party[goal.friend]?.cell === null;
  return isOut ? { refused: `${actor.nameOf(goal.friend)} is out of the game.` } : { goal };
}

/** `go north` is one step, and so is a move to a room that an earlier step of the plan may build. */
function isSingleStep({ observation, here }: Actor, verb: Verb, typed: string, words: string[]): boolean {
  const cell = cellNamed(words);
  if (words.length === 1 && SIDES.some((side) => side === words[0])) return wordsOf(typed)[0] === 'move';
  if (verb === 'walk')
    return wordsOf(typed)[0] === 'move' && openSides(observation, here).some((side) => beyond(here, side) === cell);
  const isFarRoom = cell !== undefined && gridDistance(here, cell) > 1 && roomAt(observation.world, cell) !== undefined;
  return !/^\S+ to(?:wards?)? /.test(typed) || (cell !== undefined && !isFarRoom);
}

const withoutToward = (words: string[]) => `${words.join(' ')} `.replace(TOWARD, '').split(' ').filter(Boolean);

function readExplore(words: string[]): Reading {
  const way = withoutToward(wordsOf(words.join(' ').replace(EXPLORE_WORDS, ''))).join(' ');
  if (way === '' || BOSS_WAY.test(way)) return { goal: { type: 'explore' } };
  return {
    refused: 'Exploring finds its own way to the nearest gate. Use `explore` alone, or `head for` a room first.',
  };
}

function readRest(text: string): Reading {
  const isPlain = text
    .split(' ')
    .slice(1)
    .every((word) => REST_WORDS.includes(word));
  if (isPlain) return { goal: { type: 'rest' } };
  return { refused: 'A rest is taken where you stand. Use `rest` alone, or `rest for 2 turns`.' };
}

/** Separates how long a fight lasts from the rest of the text. */
function splitLevel(text: string): { typed: string; level?: number; hasLimit: boolean } {
  const level = TO_THE_DEATH.test(text) ? '0' : LEVEL.exec(text)?.[1];
  const typed = text
    .replace(TO_THE_DEATH.test(text) ? TO_THE_DEATH : LEVEL, '')
    .replace(UNTIL_IT_FALLS, '')
    .trim();
  return { typed, hasLimit: typed !== text, ...(level !== undefined && { level: Number(level) }) };
}

const verbOf = (text: string) =>
  (Object.keys(VERBS) as Verb[]).find((verb) => VERBS[verb].includes(text.split(' ')[0] ?? ''));
const wordsAfterVerb = (text: string) => wordsOf(text.split(' ').slice(1).join(' '));

export function read(raw: string, context: Context): Reading | undefined {
  // A minus sign is kept as a word, so that `health -1` is not read as `health 1`.
  const spaced = raw
    .toLowerCase()
    .replace(/\s-(?=\d)/g, ' minus ')
    .replace(/['’]s\b/g, '');
  const text = spaced
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
    .replace(LEAD_IN, '');
  const { typed, level, hasLimit } = splitLevel(text);
  const isFight = verbOf(typed) === 'fight' || (verbOf(typed) === 'attack' && hasLimit);
  const verb = isFight ? 'fight' : verbOf(text);
  if (verb === undefined || verb === 'attack') return undefined;
  const actor = actorOf(context);
  if (!actor && !isSettingUp(context)) return whyNoPlan(context);

  const words = wordsAfterVerb(isFight ? typed : text);
  if (verb === 'rest') return readRest(text);
  if (verb === 'explore') return readExplore(words);
  if (!actor) return whyNoPlan(context);
  if (verb === 'fight') return readFight(actor, words, level);
  return isSingleStep(actor, verb, text, words) ? undefined : readWalk(actor, withoutToward(words));
}
