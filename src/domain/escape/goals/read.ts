/** Reads a goal from typed text. Every word must be understood, since one that was ignored might be `not`. */
import type { Refused } from '../../engine/goals.js';
import { abbreviates } from '../../engine/words.js';
import { listed } from '../../shared/phrases.js';
import { GANG_COLOURS } from '../options.js';
import { columnOf, isLaid, rowLetter, type Square } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import { type Goal, type GoalContext, isRunner, kindOf, ownRunners, type Permissions, type Runner } from './goal.js';
import { steersOoze } from './offers.js';
import { figuresNamed, goalWords, phraseList, readFoe, takePhrase, takePhrases } from './phrases.js';
import { bestRoute, routesFrom } from './routes.js';
import { givesGoods, goodsSquares, isFull, mayCross, trapOn } from './squares.js';

type Reading = { goal: Goal } | Refused;

const ATTACK_VERBS = ['attack', 'attacks', 'kill'];
const HUNT_VERBS = ['hunt', 'chase', 'swallow', 'eat'];
const LEAD_INS = phraseList('have', 'let', 'make', 'tell', 'send', 'move', 'run', 'and', 'with');

const WORDS = {
  overRubble: phraseList(...['over', 'through', 'across', 'via', 'with'].map((word) => `${word} rubble`)),
  noRubble: phraseList(...['avoid', 'avoiding', 'around', 'no', 'without', 'with no'].map((word) => `${word} rubble`)),
  withCards: phraseList(...['with', 'play', 'playing'].map((word) => `${word} cards`)),
  noCards: phraseList(...['no', 'without', 'with no'].map((word) => `${word} cards`)),
  fetch: phraseList('fetch', 'fetches', 'grab', 'loot', 'collect', 'goods', 'get goods', 'take goods', 'pick up'),
  nearby: phraseList('nearby'),
  nearest: phraseList('nearest', 'closest', 'nearest boggart', 'closest boggart'),
  stay: phraseList('stay', 'stays', 'stay put', 'wait', 'hold', 'defend', 'shield', 'shields', 'shield up'),
  untilOut: phraseList('until out', 'until it is out', 'all the way'),
  exit: phraseList('exit', 'out', 'get out', 'escape', 'flee', 'run away', 'run for it'),
  run: phraseList('run', 'runs'),
  send: phraseList('send'),
  fillers: phraseList('have', 'let', 'make', 'tell', 'move', 'and', 'then', 'with', 'for', 'toward', 'towards'),
  fetchFillers: phraseList('get', 'take', 'from', 'nearest', 'closest'),
  stayFillers: phraseList('take', 'takes', 'keep'),
};

/** These are released single commands, so they stay so. */
const SINGLE_COMMANDS = ['stay', 'defend', 'shield', 'take shield'];

const isSquare = (word: string) => /^[a-z]\d+$/.test(word);
const notUnderstood = (words: string[], example: string): Refused => ({
  refused: `"${words.join(' ')}" was not understood. Try \`${example}\`.`,
});

function takePermissions(words: string[]): Permissions | Refused {
  const [noRubble, noCards] = [takePhrases(words, WORDS.noRubble), takePhrases(words, WORDS.noCards)];
  const [overRubble, withCards] = [takePhrases(words, WORDS.overRubble), takePhrases(words, WORDS.withCards)];
  if ((noRubble && overRubble) || (noCards && withCards))
    return { refused: `That both allows and forbids ${noCards && withCards ? 'cards' : 'rubble'}.` };
  return { ...(overRubble && { overRubble }), ...(withCards && { withCards }) };
}

/** The boggart that a goal is for. With no name, it is the one whose round is in progress, or the only one left. */
function actorAmong(context: GoalContext, named: BoggartView | undefined): Runner | Refused {
  const runners = ownRunners(context);
  if (steersOoze(context)) return { refused: 'You play the Ooze, whose goal is `hunt`, as in `hunt nearest`.' };
  if (named && named.seat !== context.seat) return { refused: 'That boggart is not yours.' };
  if (named)
    return isRunner(named) ? named : { refused: `Your ${kindOf(context, named).name} is no longer in the sewer.` };
  const implied = runners.length === 1 ? runners[0] : runners.find(({ id }) => id === context.view.round?.boggart);
  if (runners.length === 0) return { refused: 'You have no boggart left in the sewer.' };
  return implied ?? { refused: `Say which boggart: you have ${ownKinds(context)}.` };
}

const ownKinds = (context: GoalContext) => listed(ownRunners(context).map(({ kind }) => `\`${kind}\``));

/** Removes the name of one of the seat's boggarts, in full or shortened, with any colour or player's name. */
function takeOwnBoggart(context: GoalContext, words: string[]): BoggartView | undefined {
  const { view, seat, nameOf } = context;
  const gang = view.boggarts.filter((boggart) => boggart.seat === seat);
  const longestFirst = gang.toSorted((left, right) => right.kind.length - left.kind.length);
  let found = longestFirst.find((own) => takePhrase(words, phraseList(own.kind, kindOf(context, own).name)));
  for (const [index, word] of found ? [] : words.entries()) {
    const [only, ...others] = gang.filter(({ kind }) => word.length > 1 && abbreviates(word, kind));
    if (!only || others.length > 0) continue;
    words.splice(index, 1);
    found = only;
    break;
  }
  if (found && !takePhrase(words, phraseList(GANG_COLOURS[seat] ?? ''))) takeOwnName(words, nameOf(seat));
  return found;
}

/** A name that is also a goal's word, or a square, keeps that meaning. */
function takeOwnName(words: string[], name: string): void {
  const reserved = Object.values(WORDS).flat(2);
  if (!goalWords(name).some((word) => reserved.includes(word) || isSquare(word))) takePhrase(words, phraseList(name));
}

function readSquare(context: GoalContext, word: string): Square | Refused {
  const { sewer, view } = context;
  const square = word.toUpperCase();
  const lastRow = rowLetter(sewer.rows.length - 1);
  const isOnBoard = square.charAt(0) <= lastRow && /^.[1-9]/.test(square) && columnOf(square) <= sewer.columns;
  if (!isOnBoard) {
    const laid = `the laid tiles run from A1 to ${lastRow}${sewer.columns}`;
    return { refused: `${square} is not a square: ${laid}.` };
  }
  if (!isLaid(sewer, square)) return { refused: `${square} is a wall.` };
  if (square === view.ooze.square) return { refused: `The Ooze is on ${square}.` };
  const trap = trapOn(context, square);
  if (trap) return { refused: `${square} holds a trap (${trap.name}), which no goal enters. Use \`move ${square}\`.` };
  return square;
}

function readFetch(context: GoalContext, runner: Runner, square: Square | undefined, allowed: Permissions): Reading {
  if (isFull(context, runner)) return { refused: `Your ${kindOf(context, runner).name} can carry no more goods.` };
  if (square && !givesGoods(context, square)) return { refused: `There are no goods at ${square}.` };
  if (square === runner.square) return { refused: `Your ${kindOf(context, runner).name} is already on ${square}.` };
  const others = goodsSquares(context).filter((other) => other !== runner.square && mayCross(context, other, allowed));
  const target = square ?? bestRoute(routesFrom(context, runner, allowed), others)?.at(-1);
  if (!target) return { refused: 'There are no goods that it can get to.' };
  return { goal: { type: 'fetch', boggart: runner.id, square: target, ...allowed } };
}

/** Run, send, fetch and stay. */
function readMovement(context: GoalContext, words: string[], allowed: Permissions): Reading | undefined {
  if (SINGLE_COMMANDS.includes(words.filter((word) => word !== 'with').join(' '))) return undefined;
  const named = takeOwnBoggart(context, words);
  const take = (name: keyof typeof WORDS) => takePhrases(words, WORDS[name]);
  const [untilOut, exit, fetch, stay] = [take('untilOut'), take('exit'), take('fetch'), take('stay')];
  const [run, send] = [take('run'), take('send')];
  take('fillers');
  const nearby = fetch && take('nearby');
  if (fetch) take('fetchFillers');
  if (stay) take('stayFillers');
  const squareWord = words.find(isSquare);
  const unknown = words.filter((word) => word !== squareWord);

  const isPermitted = allowed.overRubble === true || allowed.withCards === true;
  const hasGoalWord = untilOut || exit || fetch || send || isPermitted;
  // With no boggart, `run west` and `run C7` are single steps, and `move C7 shields` names a payment.
  const isBare = words.length === 0 && (run || stay);
  const isSingleStep = words.some(isPlace);
  if (!hasGoalWord && !isBare && !(named ? run || stay || squareWord : (run || stay) && !isSingleStep))
    return undefined;

  const example = `run ${named?.kind ?? ownRunners(context)[0]?.kind ?? 'brute'} to exit`;
  if (unknown.length > 0 && !steersOoze(context)) {
    const isRival = named !== undefined && figuresNamed(context, [...unknown, ...goalWords(named.kind)]).length > 0;
    if (isRival) return { refused: 'That boggart is not yours.' };
    if (!named)
      return { refused: `You have no boggart called "${unknown.join(' ')}". You have ${ownKinds(context) || 'none'}.` };
    return send
      ? { refused: `"${unknown.join(' ')}" is not a square. Name one by its row and column, such as C7.` }
      : notUnderstood(unknown, example);
  }
  const runner = actorAmong(context, named);
  if ('refused' in runner) return runner;
  const square = squareWord === undefined ? undefined : readSquare(context, squareWord);
  if (typeof square === 'object') return square;

  const { id: boggart, kind } = runner;
  const leaves = exit || untilOut;
  if (stay && (leaves || fetch || run || square || isPermitted))
    return { refused: `A boggart that stays does nothing else. Try \`stay with ${kind}\`.` };
  if (stay) return { goal: { type: 'stay', boggart } };
  if (nearby && !square) return { goal: { type: 'fetch', boggart, square: null, ...allowed } };
  if (fetch) return readFetch(context, runner, square, allowed);
  if (square && leaves)
    return { refused: `Give one goal at a time: \`send ${kind} to ${square}; run ${kind} to exit\`.` };
  if (square) return { goal: { type: 'send', boggart, square, ...allowed } };
  if (!leaves && !run) return { refused: `Say where it goes, as in \`send ${kind} to C7\` or \`${example}\`.` };
  return { goal: { type: 'run', boggart, ...(untilOut && { untilOut }), ...allowed } };
}

const isPlace = (word: string) => isSquare(word) || /^(north|south|east|west|nor|sou|eas|wes)/.test(word);

/** `brute attack ooze`, or `attack ooze with brute`. With no attacker it is a single blow, and no goal. */
function readAttack(
  context: GoalContext,
  before: string[],
  after: string[],
  allowed: Permissions,
): Reading | undefined {
  const withAt = after.lastIndexOf('with');
  const attackerWords = withAt < 0 || before.length > 0 ? before : after.slice(withAt + 1);
  const foeWords = attackerWords === before ? after : after.slice(0, withAt);
  const named = takeOwnBoggart(context, attackerWords);
  takePhrases(attackerWords, LEAD_INS);
  const isPayment =
    attackerWords.length === 1 && ['hit', 'star', 'critical'].some((die) => abbreviates(attackerWords[0] ?? '', die));
  if (!named && (isPayment || (attackerWords.length === 0 && Object.keys(allowed).length === 0))) return undefined;
  if (attackerWords.length > 0)
    return {
      refused: `You have no boggart called "${[...attackerWords, ...(named ? [named.kind] : [])].join(' ')}". You have ${ownKinds(context) || 'none'}.`,
    };

  const runner = actorAmong(context, named);
  if ('refused' in runner) return runner;
  const target = readFoe(context, foeWords);
  if (typeof target !== 'string') return target;
  return { goal: { type: 'attack', boggart: runner.id, target, ...allowed } };
}

function readHunt(context: GoalContext, before: string[], after: string[], allowed: Permissions): Reading {
  takePhrases(before, [...LEAD_INS, ['ooze']]);
  takePhrase(after, [['with', 'ooze']]);
  if (before.length > 0 || Object.keys(allowed).length > 0)
    return { refused: 'A hunt takes only its prey, as in `hunt green brute` or `hunt nearest`.' };
  const rest = [...after];
  takePhrase(rest, WORDS.nearest);
  const target = rest.length === 0 ? null : readFoe(context, after);
  return target !== null && typeof target !== 'string' ? target : { goal: { type: 'hunt', target } };
}

/** Single commands that can hold a goal's words, in the name of a card, a tile or a player. */
const COMMAND_VERBS = ['play', 'lay', 'roll', 'reroll', 'shove', 'swap', 'push', 'boost', 'teleport', 'end'];

export function read(text: string, context: GoalContext): Reading | undefined {
  const words = goalWords(text);
  const allowed = takePermissions(words);
  if ('refused' in allowed) return allowed;
  const [first = ''] = words;
  const startsWithOwnKind = context.pack.boggarts.some(({ id }) => goalWords(id)[0] === first);
  if (COMMAND_VERBS.includes(first) && !startsWithOwnKind) return undefined;

  const verbAt = words.findIndex((word) => ATTACK_VERBS.includes(word) || HUNT_VERBS.includes(word));
  if (verbAt < 0) return readMovement(context, words, allowed);
  const [before, after] = [words.slice(0, verbAt), words.slice(verbAt + 1)];
  if (steersOoze(context)) return readHunt(context, before, after, allowed);
  const attack = readAttack(context, before, after, allowed);
  if (attack || ATTACK_VERBS.includes(words[verbAt] ?? '')) return attack;
  return { refused: "Only the Ooze's player hunts. A boggart attacks, as in `brute attack green sprinter`." };
}
