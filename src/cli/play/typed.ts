/** Tells the client's own words and menu numbers from commands, which only the referee can read. */
import type { LegalAction } from '../../contract/games.js';
import { splitChain } from '../../domain/engine/words.js';
import type { Answer } from '../../domain/match/commands.js';
import { Refusal } from './table.js';

type Word = 'help' | 'board' | 'menu' | 'hint' | 'undo' | 'quit';
export type Typed = { kind: Word } | { kind: 'say'; text: string } | { kind: 'move'; steps: string[] };

const WORDS = new Map<string, Word>([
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

export function readTyped(line: string): Typed {
  const text = line.trim();
  if (/^say(\s|$)/i.test(text)) return { kind: 'say', text: text.slice('say'.length).trim() };
  const steps = splitChain(text);
  const word = steps.length === 0 ? 'menu' : WORDS.get(steps.join(';').toLowerCase());
  return word ? { kind: word } : { kind: 'move', steps };
}

const isNumber = (step: string) => /^\d+\.?$/.test(step);
const refusal = (detail: string) => new Refusal({ code: 'illegal-action', detail });

export function answerFrom(steps: string[], menu: LegalAction[]): Answer {
  const [first = '', ...rest] = steps;
  if (rest.some(isNumber)) throw refusal('Only the first step of a chain can be a number, since the menu changes.');
  // With no menu, the referee says best why not.
  if (!isNumber(first) || menu.length === 0) return { command: steps.join('; ') };

  const entry = menu[Number(first) - 1];
  if (!entry) throw refusal(menu.length > 1 ? `Choose a number from 1 to ${menu.length}.` : 'The only choice is 1.');
  return rest.length === 0 ? { action: entry.action } : { command: [entry.command, ...rest].join('; ') };
}
