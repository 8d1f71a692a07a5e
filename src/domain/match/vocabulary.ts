/** What typed text means to one seat in one position: a legal command, a goal, or a command for later. */
import { matchCommand } from '../engine/commands.js';
import { memoizeByText } from '../engine/memoize.js';
import { plannerFor, readGoal, readStep } from '../engine/plan-steps.js';
import type { Seat } from '../engine/ruleset.js';
import { wordsOf } from '../engine/words.js';
import { promptTo, type Situation } from './situation.js';

const spelling = (text: string) => wordsOf(text).join(' ');

export function vocabularyOf(situation: Situation, seat: Seat) {
  const { rules, snapshot, nameOf } = situation;
  const planner = plannerFor(rules, snapshot.state, seat, nameOf);
  const offers = (promptTo(situation, seat)?.offers ?? []).map((offer) => offer.say(nameOf));
  const legal = memoizeByText((text) => matchCommand(text, offers));
  const goal = memoizeByText((text) => readGoal(planner, text));
  const step = memoizeByText((text) => readStep(planner, text, false));
  return {
    planner,
    legal,
    goal,
    /** The text as a step that others come before, so that it need not be possible yet. */
    step,
    isGoal: (text: string) => 'goal' in (goal(text) ?? {}),
    isStep: (text: string) => legal(text).length > 0 || !('refused' in step(text)),
    /** The offer whose command or alias the text is, with no word shortened or left out. */
    spelledOut: (text: string) =>
      legal(text).find(({ command, aliases = [] }) => [command, ...aliases].map(spelling).includes(spelling(text))),
    /** During set-up nothing can be planned, so a command is known only by its verb. */
    isSetUpCommand(text: string): boolean {
      const [verb = ''] = wordsOf(text);
      if (planner.goals.setUpVerbs?.(planner).includes(verb)) return true;
      return offers.some(({ command }) => wordsOf(command)[0] === verb) && planner.goals.offers(planner).length === 0;
    },
  };
}

export type Vocabulary = ReturnType<typeof vocabularyOf>;
