/**
 * Reads one line as a single step or as a list, such as `roll brute, then end`. A line that is one command or goal as
 * it stands is not cut, and no part of a list is played unless every part is understood. Nothing is played to find out.
 */
import { Problem } from '../../contract/problem-error.js';
import type { Refused } from '../engine/goals.js';
import { type ListItem, listItemsOf } from '../engine/list-items.js';
import type { Seat } from '../engine/ruleset.js';
import { isDirection, wordsOf } from '../engine/words.js';
import { presentPosition, promptTo, type Situation } from './situation.js';
import { type Vocabulary, vocabularyOf } from './vocabulary.js';

type CommandList =
  { steps: string[] } | (Refused & { code: 'illegal-action' | 'ambiguous-command'; candidates?: string[] });

/** Whether the line answers the open prompt, or is for a later one. */
type When = 'now' | 'later';

/** These two bound the work for one line. A longer list would have more steps than a chain may. */
const MAX_ITEMS = 30;
const MAX_ITEMS_IN_A_STEP = 5;

/** The reading of a list with the lowest sum is taken. So separators separate, unless a name or a goal holds them. */
const COST = { heldTogether: -1, separate: 0, joined: 1, doubtful: 10 };

/** Each is a step on its own, but in `roll brute, no, sprinter` it takes back what came before. */
const CORRECTIONS = ['no', 'wait'];
const LEADING_MENTION = /^(?:@\S+ )+/;
const TRAILING_MENTION = /(?: (?:@\S+|<@[^<>]+>))+$/;

interface Line {
  text: string;
  items: ListItem[];
  when: When;
  known: Vocabulary;
}

function textOf({ text, items }: Line, from: number, to: number): string {
  return to - from === 1 ? (items[from]?.text ?? '') : text.slice(items[from]?.start, items[to - 1]?.end).trim();
}

/** Whether the separators in a command belong to a name, as in `play Salt and Pepper` or `attack Dr. Who's brute`. */
function holdsName(line: Line, from: number, to: number, label: string): boolean {
  const compact = (text: string) => text.toLowerCase().replace(/\s/g, '');
  return line.items.slice(from + 1, to).every((item, index) => {
    const before = line.items[from + index];
    const separator = line.text.slice(before?.end, item.start);
    const junction = `${before?.text.split(' ').at(-1)}${separator}${item.text.charAt(0)}`;
    return /\p{L}/u.test(separator) || compact(label).includes(compact(junction));
  });
}

/** `run to exit` after `roll brute`: a goal that is complete once an earlier step has named its figure. */
function lacksOnlyItsFigure({ items, known }: Line, index: number, text: string): boolean {
  if (!known.goal(text)) return false;
  const names = new Set(items.slice(0, index).map((item) => item.text.split(' ').at(-1)));
  return [...names].some((name) => known.isGoal(`${name} ${text}`));
}

/** The cost of reading some items as one step. Undefined if they are none. */
function costOf(line: Line, from: number, to: number): number | undefined {
  const { known } = line;
  const text = textOf(line, from, to);
  const isJoined = to - from > 1;
  if (from > 0 && CORRECTIONS.includes(wordsOf(text).join(' '))) return undefined;

  // Checking a command is slow, and the start of one is always accepted, so most joins can be ruled out early.
  if (isJoined && !known.isGoal(text) && !known.isStep(textOf(line, from, to - 1))) return undefined;

  const legal = known.legal(text);
  const step = legal[0] ?? known.step(text);
  if ('refused' in step)
    return (!isJoined && known.isSetUpCommand(text)) || lacksOnlyItsFigure(line, from, text)
      ? COST.doubtful
      : undefined;
  if ('goal' in step) {
    if (!isJoined) return COST.separate;
    return known.isGoal(textOf(line, from, from + 1)) ? COST.heldTogether : COST.joined;
  }
  if (from === 0 && line.when === 'now' && legal.length !== 1) return COST.doubtful;
  if (!isJoined) return COST.separate;
  return holdsName(line, from, to, step.label) ? COST.heldTogether : COST.joined;
}

/** The best reading of the first N items, for each N that has one. */
function readingsOf(line: Line) {
  const best = new Map([[0, { cost: 0, steps: [] as string[] }]]);
  for (let from = 0; from < line.items.length; from++) {
    const before = best.get(from);
    for (let to = from + 1; before && to <= Math.min(line.items.length, from + MAX_ITEMS_IN_A_STEP); to++) {
      const cost = before.cost + (costOf(line, from, to) ?? Number.POSITIVE_INFINITY);
      // In a tie the later cut wins, so that `with cards` goes with the goal before it.
      if (Number.isFinite(cost) && cost <= (best.get(to)?.cost ?? cost))
        best.set(to, { cost, steps: [...before.steps, textOf(line, from, to)] });
    }
  }
  return best;
}

/** `north, east` has the words of `northeast`, but is two steps. */
function isWalk({ items }: Line): boolean {
  return (
    items.length > 1 && items.every(({ text }) => wordsOf(text).every((word) => word === 'move' || isDirection(word)))
  );
}

/** Undefined if the line is not one step as it stands. */
function asOneStep(line: Line): CommandList | undefined {
  const { text, items, known, when } = line;
  const one = { steps: [text] };
  if (when === 'later') return 'refused' in known.step(text) || isWalk(line) ? undefined : one;
  const [whole] = known.legal(text);
  if (!whole) return known.isGoal(text) ? one : undefined;

  const apart = items.map((item) => known.spelledOut(item.text));
  const isAlsoList = items.length > 1 && apart.every(Boolean) && apart[0] !== whole;
  if (!isAlsoList || holdsName(line, 0, items.length, whole.label)) return one;
  const chain = items.map((item) => item.text).join('; ');
  return {
    code: 'ambiguous-command',
    candidates: [whole.command, apart[0]?.command ?? ''],
    refused: `That could mean \`${whole.command}\` or \`${chain}\`. Send one of those.`,
  };
}

/** Names the item that was not understood. If the line does not look like a list, it is left to be refused as one step. */
function refusalOf(line: Line, understood: number): CommandList {
  const { text, known } = line;
  const item = textOf(line, understood, understood + 1);
  if (understood === 0 || (known.goal(text) && !known.goal(item))) return { steps: [text] };
  const step = known.step(item);
  const reason = 'refused' in step ? step.refused : 'If it is a step, put `;` before it.';
  return {
    code: 'illegal-action',
    refused: `"${item}" was not understood, so none of that list was played. ${reason}`,
  };
}

/** A mention at the end stays if it may be the missing word of a command, as in `attack @Ben`. */
function withoutMentions(text: string, known: Vocabulary): string {
  const addressed = text.replace(LEADING_MENTION, '');
  const rest = addressed.replace(TRAILING_MENTION, '');
  const last = listItemsOf(rest).at(-1)?.text ?? '';
  return known.legal(last).length > 0 && !known.spelledOut(last) ? addressed : rest;
}

function readLine(line: Line): CommandList {
  const { text, known, when } = line;
  const one = asOneStep(line);
  if (one) return one;
  const plain = withoutMentions(text, known);
  if (plain !== text) return readLine({ text: plain, items: listItemsOf(plain), known, when });
  if (line.items.length === 0 || line.items.length > MAX_ITEMS) return { steps: [text] };
  if (line.items.length === 1) return { steps: [textOf(line, 0, 1)] };

  const readings = readingsOf(line);
  const whole = readings.get(line.items.length);
  return whole ? { steps: whole.steps } : refusalOf(line, Math.max(...readings.keys()));
}

export function readCommandList(situation: Situation, seat: Seat, text: string, when: When): CommandList {
  const items = listItemsOf(text);
  const isPlain = items.length === 1 && items[0]?.text === text && !text.includes('@');
  return isPlain ? { steps: [text] } : readLine({ text, items, when, known: vocabularyOf(situation, seat) });
}

/** The steps of a line that is to be played now. Throws a `Problem` if it is a list that cannot be read. */
export function requireSteps(situation: Situation, seat: Seat, text: string): string[] {
  const list = readCommandList(situation, seat, text, 'now');
  if ('steps' in list) return list.steps;
  // Left whole, it gets the error for a move out of turn.
  if (!promptTo(situation, seat)?.blocking) return [text];
  const { legal } = presentPosition(situation, seat);
  const candidates = legal.filter(({ command }) => list.candidates?.includes(command));
  throw new Problem(list.code, list.refused, { legal, ...(list.candidates && { candidates }) });
}
