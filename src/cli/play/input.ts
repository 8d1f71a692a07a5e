/** Parses a line of input into a client keyword, a menu number, or game commands for the referee to interpret. */
import type { LegalAction } from '../../contract/games.js';
import { problemBody } from '../../contract/problems.js';
import { splitChain } from '../../domain/engine/words.js';
import type { Answer } from '../../domain/match/situation.js';
import { toProblemError } from './session.js';

type Keyword = 'help' | 'board' | 'menu' | 'hint' | 'undo' | 'quit';
export type ParsedLine = { kind: Keyword } | { kind: 'say'; text: string } | { kind: 'move'; steps: string[] };

const KEYWORDS = new Map<string, Keyword>([
  ['help', 'help'],
  ['?', 'help'],
  ['board', 'board'],
  ['menu', 'menu'],
  ['hint', 'hint'],
  ['undo', 'undo'],
  ['quit', 'quit'],
  ['exit', 'quit'],
  ['q', 'quit'],
]);

export function parseLine(line: string): ParsedLine {
  const text = line.trim();
  if (/^say(\s|$)/i.test(text)) return { kind: 'say', text: text.slice('say'.length).trim() };
  const steps = splitChain(text);
  const keyword = steps.length === 0 ? 'menu' : KEYWORDS.get(steps.join(';').toLowerCase());
  return keyword ? { kind: keyword } : { kind: 'move', steps };
}

const isNumber = (step: string) => /^\d+\.?$/.test(step);
const illegalAction = (detail: string) => toProblemError(problemBody('illegal-action', detail));

export function answerFrom(steps: string[], menu: LegalAction[]): Answer {
  const [first = '', ...rest] = steps;
  if (rest.some(isNumber))
    throw illegalAction('Only the first step of a chain can be a number, since the menu changes.');
  // With an empty menu, the referee's error explains why there is no move.
  if (!isNumber(first) || menu.length === 0) return { command: steps.join('; ') };

  const entry = menu[Number(first) - 1];
  if (!entry)
    throw illegalAction(menu.length > 1 ? `Choose a number from 1 to ${menu.length}.` : 'The only choice is 1.');
  return rest.length === 0 ? { action: entry.action } : { command: [entry.command, ...rest].join('; ') };
}
