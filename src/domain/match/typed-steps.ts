/** Judges typed steps without playing them, for a medium such as email in which a line may not be meant as a move at all. */
import { LIMITS } from '../../contract/common.js';
import { listItemsOf } from '../engine/list-items.js';
import { readGoal, readStep } from '../engine/plan-steps.js';
import type { Seat } from '../engine/ruleset.js';
import { readCommandList } from './command-list.js';
import { promptTo, type Situation } from './situation.js';
import { vocabularyOf } from './vocabulary.js';

export interface StepReader {
  /** Whether the text, on its own, is a command, a goal or a list of them. */
  isStep(text: string): boolean;
  /** The first step that means nothing in this game, and why. One that only depends on the dice is not counted. */
  firstUnknown(steps: string[]): { step: string; reason: string } | undefined;
  /** Whether the steps reach beyond the present turn, so that they can only be a plan. */
  arePlan(steps: string[]): boolean;
}

export function stepReader(situation: Situation, seat: Seat): StepReader {
  const { planner, legal, isSetUpCommand } = vocabularyOf(situation, seat);
  const prompt = promptTo(situation, seat);
  const isLegal = (text: string) => legal(text).length > 0;
  const canStart = (text: string) => isLegal(text) || !('refused' in readStep(planner, text, true));

  const listIn = (line: string, index: number) =>
    readCommandList(situation, seat, line, index === 0 && prompt?.blocking ? 'now' : 'later');
  const stepsOf = (lines: string[]) =>
    lines.flatMap((line, index) => {
      const list = listIn(line, index);
      return 'steps' in list ? list.steps : [line];
    });

  return {
    isStep(text) {
      if (canStart(text)) return true;
      // Two items tell a list from a name such as `E. Jones`, and keep the check of a long line short.
      const items = listItemsOf(text);
      const [first = text] = stepsOf([text.slice(0, items[1]?.end)]);
      return first !== text && canStart(first);
    },

    firstUnknown(lines) {
      let count = 0;
      for (const [index, line] of lines.entries()) {
        const list = listIn(line, index);
        if ('refused' in list) return { step: line, reason: list.refused };
        count += list.steps.length;
        if (count > LIMITS.chain) return { step: line, reason: `There may be at most ${LIMITS.chain} steps.` };
        // Every step of a list has been understood.
        const [step = line, ...others] = list.steps;
        if (others.length > 0) continue;
        if (isLegal(step) || isSetUpCommand(step)) continue;
        const reading = readStep(planner, step, index === 0);
        if ('refused' in reading) return { step, reason: reading.refused };
      }
      return undefined;
    },

    arePlan(lines) {
      const steps = stepsOf(lines);
      if (isLegal(steps[0] ?? '')) return false;
      const goals = steps.map((step) => readGoal(planner, step)).filter((step) => step !== undefined && 'goal' in step);
      return goals.length > (prompt?.blocking ? 1 : 0) || goals.some(({ turnsLeft }) => (turnsLeft ?? 1) > 1);
    },
  };
}
