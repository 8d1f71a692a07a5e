/** Finding phrases and figures' names in typed text. */
import type { Refused } from '../../engine/goals.js';
import { abbreviates, wordsOf } from '../../engine/words.js';
import { capitalised, listed } from '../../shared/phrases.js';
import { figurePhrases, OOZE, partsOf } from '../names.js';
import { typedFigure } from './describe.js';
import { type GoalContext, nameOfFigure, squareOf } from './goal.js';

/** Like `wordsOf`, but keeps `with` and `run`, which tell a goal from a single command. */
export function goalWords(text: string): string[] {
  const parts = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/(?<![\p{L}\p{N}])(with|using|run)(?![\p{L}\p{N}])/u);
  return parts.flatMap((part, index) => (index % 2 === 0 ? wordsOf(part) : [part === 'run' ? 'run' : 'with']));
}

export const isSquareName = (word: string): boolean => /^[a-z]\d+$/.test(word);

export function notUnderstood(words: string[], example: string): Refused {
  return { refused: `"${words.join(' ')}" was not understood. Try \`${example}\`.` };
}

/** Phrases as lists of words, longest first. */
export const phraseList = (...phrases: string[]): string[][] =>
  phrases.map(goalWords).sort((left, right) => right.length - left.length);

/** Removes the first of `phrases` that `words` holds, in place. Returns whether there was one. */
export function takePhrase(words: string[], phrases: string[][]): boolean {
  for (const phrase of phrases) {
    const start = words.findIndex((_, index) => phrase.every((word, offset) => words[index + offset] === word));
    if (start < 0 || phrase.length === 0) continue;
    words.splice(start, phrase.length);
    return true;
  }
  return false;
}

/** Removes every occurrence. */
export function takePhrases(words: string[], phrases: string[][]): boolean {
  const found = takePhrase(words, phrases);
  if (found) takePhrases(words, phrases);
  return found;
}

function namesOf(context: GoalContext, figure: string): string[] {
  const { pack, nameOf } = context;
  const square = squareOf(context, figure);
  const names = [...figurePhrases(pack, nameOf, figure), ...(square ? [square] : [])];
  if (figure === OOZE) return names;
  const { colour, kind, seat } = partsOf(pack, figure);
  const [firstName = ''] = nameOf(seat).split(' ');
  const owned = [nameOf(seat), firstName].flatMap((owner) => [`${owner} ${kind.name}`, `${owner}s ${kind.id}`]);
  return [...names, kind.name, `${colour} ${kind.name}`, ...owned];
}

/** The figures that these words could name. A colour with a kind comes before any player's name. */
export function figuresNamed(context: GoalContext, words: string[]): string[] {
  const figures = [...context.view.boggarts.map(({ id }) => id), OOZE];
  const matching = (names: (figure: string) => string[], same: (typed: string, word: string) => boolean) =>
    figures.filter((figure) =>
      names(figure)
        .map(goalWords)
        .some((name) => name.length === words.length && words.every((typed, index) => same(typed, name[index] ?? ''))),
    );
  const equal = (typed: string, word: string) => typed === word;
  const anyName = (figure: string) => namesOf(context, figure);
  const canonical = matching((figure) => [typedFigure(context, figure)], equal);
  if (canonical.length > 0) return canonical;
  const exact = matching(anyName, equal);
  return exact.length > 0 ? exact : matching(anyName, abbreviates);
}

/** The one foe that these words name. */
export function readFoe(context: GoalContext, words: string[]): string | Refused {
  const { view, seat } = context;
  const seatOf = (figure: string) => (figure === OOZE ? view.ooze.seat : partsOf(context.pack, figure).seat);
  const isFoe = (figure: string) => seatOf(figure) !== seat;
  const isPresent = (figure: string) => squareOf(context, figure) !== null;
  const choices = (figures: string[]) => listed(figures.map((figure) => `\`${typedFigure(context, figure)}\``));

  const named = words.length > 0 ? figuresNamed(context, words) : [];
  const foes = named.filter(isFoe);
  const [foe, ...others] = foes.filter(isPresent);
  if (foe && others.length === 0) return foe;
  if (foe) return { refused: `That could mean ${choices([foe, ...others])}. Name one.` };
  if (foes[0]) return { refused: `${capitalised(nameOfFigure(context, foes[0]))} is no longer in the sewer.` };
  if (named.length > 0) return { refused: 'That is your own figure.' };

  const all = [...view.boggarts.map(({ id }) => id), OOZE].filter(isFoe).filter(isPresent);
  const cause = words.length > 0 ? `No figure is called "${words.join(' ')}".` : 'Name a foe.';
  return { refused: `${cause} ${all.length > 0 ? `You can name ${choices(all)}.` : 'No foe is left.'}` };
}
