/** Reads which of the seat's boggarts a goal is for. */
import type { Refused } from '../../engine/goals.js';
import { abbreviates } from '../../engine/words.js';
import { listed } from '../../shared/phrases.js';
import { GANG_COLOURS } from '../options.js';
import type { BoggartView } from '../view-schema.js';
import { type GoalContext, isRunner, kindOf, ownRunners, type Runner, steersOoze } from './goal.js';
import { figuresNamed, goalWords, phraseList, takePhrase } from './phrases.js';

const MIN_ABBREVIATION = 2;

function takeAbbreviated(gang: BoggartView[], words: string[]): BoggartView | undefined {
  for (const [index, word] of words.entries()) {
    const [only, ...others] = gang.filter(({ kind }) => word.length >= MIN_ABBREVIATION && abbreviates(word, kind));
    if (!only || others.length > 0) continue;
    words.splice(index, 1);
    return only;
  }
  return undefined;
}

/** Removes the kind of one of the seat's boggarts from `words`, in place. */
export function takeOwnBoggart(context: GoalContext, words: string[]): BoggartView | undefined {
  const gang = context.view.boggarts.filter(({ seat }) => seat === context.seat);
  const longestFirst = gang.toSorted((left, right) => right.kind.length - left.kind.length);
  return (
    longestFirst.find(({ kind }) => takePhrase(words, phraseList(kind))) ??
    longestFirst.find((boggart) => takePhrase(words, phraseList(kindOf(context, boggart).name))) ??
    takeAbbreviated(gang, words)
  );
}

/** Removes the seat's colour or its player's name. Call it last, since a name can be any word. */
export function takeOwner({ seat, nameOf }: GoalContext, words: string[]): void {
  takePhrase(words, phraseList(GANG_COLOURS[seat] ?? '', nameOf(seat)));
}

function ownKinds(context: GoalContext): string {
  return listed(ownRunners(context).map(({ kind }) => `\`${kind}\``));
}

function whyNoGang(context: GoalContext): Refused | undefined {
  if (steersOoze(context)) return { refused: 'You play the Ooze, whose goal is `hunt`, as in `hunt nearest`.' };
  return ownRunners(context).length === 0 ? { refused: 'You have no boggart left in the sewer.' } : undefined;
}

/** The refusal for words that were left over, if they were meant to name the boggart. */
export function whyNotActor(context: GoalContext, words: string[], named?: BoggartView): Refused | undefined {
  const noGang = whyNoGang(context);
  if (noGang) return noGang;
  const isRival = figuresNamed(context, [...words, ...goalWords(named?.kind ?? '')]).length > 0;
  if (isRival) return { refused: `That figure is not yours. You have ${ownKinds(context)}.` };
  if (named) return undefined;
  return { refused: `You have no boggart called "${words.join(' ')}". You have ${ownKinds(context)}.` };
}

/** With no name, a goal is for the boggart whose round is in progress, or for the only one left. */
export function readActor(context: GoalContext, named: BoggartView | undefined): Runner | Refused {
  const noGang = whyNoGang(context);
  if (noGang) return noGang;
  if (named && isRunner(named)) return named;
  if (named) return { refused: `Your ${kindOf(context, named).name} is no longer in the sewer.` };
  const runners = ownRunners(context);
  const implied = runners.length === 1 ? runners[0] : runners.find(({ id }) => id === context.view.round?.boggart);
  return implied ?? { refused: `Say which boggart. You have ${ownKinds(context)}.` };
}
