/** Reads the goals that name no foe: run, send, fetch and stay. */
import type { Refused } from '../../engine/goals.js';
import { columnOf, rowLetter, type Square } from '../sewer.js';
import { STEP_PAYMENTS } from './commands.js';
import { type GoalContext, kindOf, type Permissions, type Reading, type Runner } from './goal.js';
import { isSquareName, notUnderstood, phraseList, takePhrases } from './phrases.js';
import { readActor, takeOwnBoggart, takeOwner, whyNotActor } from './read-actor.js';
import { bestRoute, routesFrom } from './routes.js';
import { givesGoods, goodsSquares, isFull, mayCross, trapOn } from './squares.js';

const PHRASES = {
  untilOut: phraseList('until out', 'until it is out', 'all the way'),
  exit: phraseList('exit', 'out', 'get out', 'escape', 'flee', 'run away', 'run for it'),
  fetch: phraseList('fetch', 'fetches', 'grab', 'loot', 'collect', 'goods', 'pick up'),
  stay: phraseList('stay', 'stays', 'stay put', 'wait', 'hold', 'defend', 'shield', 'shields', 'shield up'),
  run: phraseList('run', 'runs'),
  send: phraseList('send'),
  nearby: phraseList('nearby'),
  fillers: phraseList('have', 'let', 'make', 'tell', 'move', 'and', 'then', 'with', 'for', 'toward', 'towards'),
  fetchFillers: phraseList('get', 'take', 'from', 'some', 'nearest', 'closest'),
  stayFillers: phraseList('take', 'takes', 'keep'),
};

/** These are single commands in a round, so they are not read as goals. */
const SINGLE_COMMANDS = ['stay', 'defend', 'shield', 'take shield'];

const isPlace = (word: string) => isSquareName(word) || /^(nor|sou|eas|wes)/.test(word);

/** `move C7` and `move C7 hit` are single steps, even if a pack calls a boggart `go` or `hit`. */
function isSingleStep([verb, square = '', ...payment]: string[]): boolean {
  return verb === 'move' && isSquareName(square) && payment.every((word) => STEP_PAYMENTS.includes(word));
}

/** Removes the words that say what to do, and reports which were there. */
function takeVerbs(words: string[]) {
  const take = (name: keyof typeof PHRASES) => takePhrases(words, PHRASES[name]);
  const [untilOut, exit, fetch, stay] = [take('untilOut'), take('exit'), take('fetch'), take('stay')];
  const [run, send, nearby] = [take('run'), take('send'), fetch && take('nearby')];
  take('fillers');
  if (fetch) take('fetchFillers');
  if (stay) take('stayFillers');
  return { untilOut, leave: exit || untilOut, fetch, stay, run, send, nearby };
}
type Verbs = ReturnType<typeof takeVerbs>;

function readSquare(context: GoalContext, word: string): Square | Refused {
  const { sewer, view } = context;
  const square = word.toUpperCase();
  if (!sewer.nodes.has(square)) {
    const lastRow = rowLetter(sewer.rows.length - 1);
    const isWall = square.charAt(0) <= lastRow && /^.[1-9]/.test(square) && columnOf(square) <= sewer.columns;
    const offBoard = `${square} is not a square: the laid tiles run from A1 to ${lastRow}${sewer.columns}.`;
    return { refused: isWall ? `${square} is a wall.` : offBoard };
  }
  if (square === view.ooze.square) return { refused: `The Ooze is on ${square}.` };
  const trap = trapOn(context, square);
  if (trap) return { refused: `${square} holds a trap (${trap.name}), which no goal enters. Use \`move ${square}\`.` };
  return square;
}

/** With no square, it means the nearest goods. */
function readFetch(context: GoalContext, runner: Runner, square: Square | undefined, allowed: Permissions): Reading {
  const { name } = kindOf(context, runner);
  if (isFull(context, runner)) return { refused: `Your ${name} can carry no more goods.` };
  if (square && !givesGoods(context, square)) return { refused: `There are no goods at ${square}.` };
  if (square === runner.square) return { refused: `Your ${name} is already on ${square}.` };
  const others = goodsSquares(context).filter((other) => other !== runner.square && mayCross(context, other, allowed));
  const target = square ?? bestRoute(routesFrom(context, runner, allowed), others)?.at(-1);
  if (!target) return { refused: `There are no goods that your ${name} can get to.` };
  return { goal: { type: 'fetch', boggart: runner.id, square: target, ...allowed } };
}

function goalOf(context: GoalContext, runner: Runner, verbs: Verbs, allowed: Permissions, square?: Square): Reading {
  const { id: boggart, kind } = runner;
  const { stay, leave, fetch, run, nearby, untilOut } = verbs;
  if (stay && (leave || fetch || run || square || allowed.overRubble || allowed.withCards))
    return { refused: `A boggart that stays does nothing else. Try \`stay with ${kind}\`.` };
  if (stay) return { goal: { type: 'stay', boggart } };
  if (nearby && !square) return { goal: { type: 'fetch', boggart, square: null, ...allowed } };
  if (fetch) return readFetch(context, runner, square, allowed);
  if (square && leave && !context.sewer.goals.includes(square))
    return { refused: `Give one goal at a time: \`send ${kind} to ${square}; run ${kind} to exit\`.` };
  if (square) return { goal: { type: 'send', boggart, square, ...allowed } };
  if (leave || run) return { goal: { type: 'run', boggart, ...(untilOut && { untilOut }), ...allowed } };
  return { refused: `Say where it goes, as in \`send ${kind} to C7\` or \`run ${kind} to exit\`.` };
}

export function readMovement(context: GoalContext, words: string[], allowed: Permissions): Reading | undefined {
  if (SINGLE_COMMANDS.includes(words.join(' ')) || isSingleStep(words)) return undefined;
  const named = takeOwnBoggart(context, words);
  const verbs = takeVerbs(words);
  const squareWord = words.find(isSquareName);

  // `move brute` rolls for it, and with no boggart, `run west` and `move C7 shields` are single steps.
  const hasGoalWord = verbs.leave || verbs.fetch || verbs.send || allowed.overRubble || allowed.withCards;
  const hasVerb = verbs.run || verbs.stay;
  const isGoal = hasGoalWord || (named ? hasVerb || squareWord !== undefined : hasVerb && !words.some(isPlace));
  if (!isGoal) return undefined;

  const unknown = words.filter((word) => word !== squareWord);
  if (named) takeOwner(context, unknown);
  if (unknown.length > 0) {
    const example = verbs.send || squareWord ? `send ${named?.kind} to C7` : `run ${named?.kind} to exit`;
    return whyNotActor(context, unknown, named) ?? notUnderstood(unknown, example);
  }
  const runner = readActor(context, named);
  if ('refused' in runner) return runner;
  const square = squareWord === undefined ? undefined : readSquare(context, squareWord);
  return typeof square === 'object' ? square : goalOf(context, runner, verbs, allowed, square);
}
