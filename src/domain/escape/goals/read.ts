/** Reads a goal from typed text. Every word must be understood, since one that was ignored might be `not`. */
import type { Refused } from '../../engine/goals.js';
import { abbreviates } from '../../engine/words.js';
import { OOZE } from '../names.js';
import { FACE_WORDS } from '../rules/wording.js';
import { type GoalContext, type Permissions, type Reading, steersOoze } from './goal.js';
import { goalWords, notUnderstood, phraseList, readFoe, takePhrase, takePhrases } from './phrases.js';
import { readActor, takeOwnBoggart, takeOwner, whyNotActor } from './read-actor.js';
import { readMovement } from './read-movement.js';

const ATTACK_VERBS = ['attack', 'attacks', 'kill'];
const HUNT_VERBS = ['hunt', 'hunts', 'chase', 'swallow', 'eat'];
/** Single commands that can hold a goal's words, in the name of a card, a tile or a player. */
const COMMAND_VERBS = ['play', 'lay', 'roll', 'reroll', 'shove', 'swap', 'push', 'boost', 'teleport', 'end'];
const LEAD_INS = phraseList('have', 'let', 'make', 'tell', 'send', 'move', 'run', 'and', 'with');
const NEAREST = phraseList('nearest', 'closest', 'nearest boggart', 'closest boggart');

const before = (noun: string, ...words: string[]) => phraseList(...words.map((word) => `${word} ${noun}`));
const MODIFIERS = {
  overRubble: before('rubble', 'over', 'through', 'across', 'via', 'with'),
  noRubble: before('rubble', 'avoid', 'avoiding', 'around', 'no', 'without', 'with no', 'not over', 'not through'),
  withCards: before('cards', 'with', 'play', 'playing'),
  noCards: before('cards', 'no', 'without', 'with no', 'play no', 'playing no'),
};

function takePermissions(words: string[]): Permissions | Refused {
  const take = (name: keyof typeof MODIFIERS) => takePhrases(words, MODIFIERS[name]);
  const [noRubble, noCards] = [take('noRubble'), take('noCards')];
  const [overRubble, withCards] = [take('overRubble'), take('withCards')];
  if (noRubble && overRubble) return { refused: 'That both allows and forbids rubble.' };
  if (noCards && withCards) return { refused: 'That both allows and forbids cards.' };
  return { ...(overRubble && { overRubble }), ...(withCards && { withCards }) };
}

/** The words on either side of the verb of an attack or a hunt. */
interface Clause {
  subject: string[];
  object: string[];
  allowed: Permissions;
}

function namesDie([word = '', ...others]: string[]): boolean {
  const dice = [...FACE_WORDS.hit, ...FACE_WORDS.critical];
  return word !== '' && others.length === 0 && dice.some((die) => abbreviates(word, die));
}

/** `brute attack ooze`, or `attack ooze with brute`. With no attacker it is a single blow, which is not a goal. */
function readAttack(context: GoalContext, { subject, object, allowed }: Clause): Reading | undefined {
  const withAt = subject.length === 0 ? object.lastIndexOf('with') : -1;
  const [attacker, foe] = withAt < 0 ? [subject, object] : [object.slice(withAt + 1), object.slice(0, withAt)];
  const named = takeOwnBoggart(context, attacker);
  takePhrases(attacker, LEAD_INS);
  const isPlain = attacker.length === 0 && !allowed.overRubble && !allowed.withCards;
  if (!named && (isPlain || namesDie(attacker))) return undefined;

  if (named) takeOwner(context, attacker);
  if (attacker.length > 0)
    return whyNotActor(context, attacker, named) ?? notUnderstood(attacker, `${named?.kind} attack ooze`);
  const runner = readActor(context, named);
  if ('refused' in runner) return runner;
  const target = readFoe(context, foe);
  return typeof target === 'string' ? { goal: { type: 'attack', boggart: runner.id, target, ...allowed } } : target;
}

function readHunt(context: GoalContext, { subject, object, allowed }: Clause): Reading {
  takePhrases(subject, [...LEAD_INS, [OOZE]]);
  takePhrase(object, [['with', OOZE]]);
  if (subject.length > 0 || allowed.overRubble || allowed.withCards)
    return { refused: 'A hunt takes only its prey, as in `hunt green brute` or `hunt nearest`.' };
  const rest = [...object];
  takePhrase(rest, NEAREST);
  if (rest.length === 0) return { goal: { type: 'hunt', target: null } };
  const target = readFoe(context, object);
  return typeof target === 'string' ? { goal: { type: 'hunt', target } } : target;
}

export function read(text: string, context: GoalContext): Reading | undefined {
  const words = goalWords(text);
  const allowed = takePermissions(words);
  if ('refused' in allowed) return allowed;
  const [first = ''] = words;
  const startsWithKind = context.pack.boggarts.some(({ id }) => goalWords(id)[0] === first);
  if (COMMAND_VERBS.includes(first) && !startsWithKind) return undefined;

  const verb = words.find((word) => ATTACK_VERBS.includes(word) || HUNT_VERBS.includes(word));
  if (verb === undefined) return readMovement(context, words, allowed);
  const verbAt = words.indexOf(verb);
  const clause = { subject: words.slice(0, verbAt), object: words.slice(verbAt + 1), allowed };
  if (steersOoze(context)) return readHunt(context, clause);
  const attack = readAttack(context, clause);
  if (attack || ATTACK_VERBS.includes(verb)) return attack;
  return { refused: "Only the Ooze's player hunts. A boggart attacks, as in `brute attack green sprinter`." };
}
