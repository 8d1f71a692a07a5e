/** Parses a line of input into a client keyword, a menu number, or game commands for the referee to interpret. */
import type { LegalAction } from '../../contract/games.js';
import { readCommandText } from '../../domain/engine/command-text.js';
import { SEPARATOR } from '../../domain/engine/list-items.js';
import type { Answer } from '../../domain/match/situation.js';
import { inputError } from './session.js';

type Keyword = 'help' | 'board' | 'menu' | 'goals' | 'hint' | 'undo' | 'quit';
/** Keywords that are followed by text. Only the whole word counts, so `pla` still abbreviates a game's `play`. */
const TEXT_KEYWORDS = ['say', 'plan', 'orders'] as const;
export type ParsedLine =
  | { kind: Keyword }
  | { kind: (typeof TEXT_KEYWORDS)[number]; text: string }
  | { kind: 'move'; steps: string[] }
  | { kind: 'refused'; reason: string; isQuoteOpen: boolean };

const KEYWORDS = new Map<string, Keyword>([
  ['help', 'help'],
  ['?', 'help'],
  ['board', 'board'],
  ['menu', 'menu'],
  ['goals', 'goals'],
  ['goal', 'goals'],
  ['hint', 'hint'],
  ['undo', 'undo'],
  ['quit', 'quit'],
  ['exit', 'quit'],
  ['q', 'quit'],
]);

const withoutFinalPunctuation = (text: string) => text.replace(/(?<=\p{L}|\d)[.!]+$/u, '');

const SEPARATORS = String.raw`(?:\s*(?:${SEPARATOR}))+\s*`;
/** The referee reads lists, but knows neither menu numbers nor goal numbers, so the client cuts those off itself. */
const AFTER_NUMBER = new RegExp(String.raw`^(\d+)${SEPARATORS}(?=[\p{L}\p{N}])`, 'iu');
const BEFORE_GOAL_NUMBER = new RegExp(String.raw`${SEPARATORS}(?=goal\s*\d)`, 'iu');

export function stepsIn(lines: string[]): string[] {
  return lines
    .flatMap((line) => line.replace(AFTER_NUMBER, '$1;').split(';'))
    .flatMap((line) => line.split(BEFORE_GOAL_NUMBER))
    .filter((step) => step !== '');
}

export function parseLine(line: string): ParsedLine {
  const text = line.trim();
  const [firstWord = ''] = withoutFinalPunctuation(text).toLowerCase().split(/\s/);
  const kind = TEXT_KEYWORDS.find((word) => word === firstWord);
  if (kind) return { kind, text: (kind === 'say' ? text : withoutFinalPunctuation(text)).slice(kind.length).trim() };
  const reading = readCommandText(text);
  if ('refused' in reading)
    return {
      kind: 'refused',
      reason: `That ${reading.refused}.`,
      isQuoteOpen: reading.isOpen === true || text.startsWith('>>>'),
    };
  const steps = stepsIn(reading.commands);
  const keyword = steps.length === 0 ? 'menu' : KEYWORDS.get(withoutFinalPunctuation(steps.join(';')).toLowerCase());
  return keyword ? { kind: keyword } : { kind: 'move', steps };
}

export const isNumber = (step: string) => /^\d+\.?$/.test(step);

export function answerFrom(steps: string[], menu: LegalAction[]): Answer {
  const [first = '', ...rest] = steps;
  if (rest.some(isNumber)) throw inputError('Only the first step of a chain can be a number, since the menu changes.');
  // With an empty menu, the referee's error explains why there is no move.
  if (!isNumber(first) || menu.length === 0) return { command: steps.join('; ') };

  const entry = menu[Number(first) - 1];
  if (!entry) throw inputError(menu.length > 1 ? `Choose a number from 1 to ${menu.length}.` : 'The only choice is 1.');
  return rest.length === 0 ? { action: entry.action } : { command: [entry.command, ...rest].join('; ') };
}
