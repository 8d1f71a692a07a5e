/** The lab's way in: plays a trial, and gives all that was found. This is also what `--json` prints. */
import type { BotLevel } from '../domain/engine/autoplay.js';
import { distinct } from '../domain/shared/deck.js';
import { type Comparison, compare } from './comparison.js';
import type { Trial } from './experiment.js';
import { type Figures, figuresOf } from './figures.js';
import { rulesFor } from './games.js';
import { type Running, runTrial } from './run.js';
import type { Tally, Totals } from './tally.js';

/** What follows from the trial alone. */
export interface Findings extends Figures, Pick<Trial, 'ruleset' | 'options' | 'bots' | 'rotate' | 'seed'> {
  title: string;
  against?: Figures;
  comparison?: Comparison;
}

export interface Pace {
  level: BotLevel;
  decisions: number;
  meanMs: number;
  slowestMs: number;
}

export interface Results extends Findings {
  seconds: number;
  timing: { seconds: number; threads: number; levels: Pace[] };
}

export function findingsOf(trial: Trial, tally: Tally): Findings {
  const { ruleset, options, bots, rotate, seed } = trial;
  const main = figuresOf(trial, trial, tally.main);
  const against = trial.against && figuresOf(trial, trial.against, tally.against);
  return {
    ruleset,
    title: rulesFor(trial, trial).ruleset.name,
    options,
    bots,
    rotate,
    seed,
    ...main,
    ...(against && { against, comparison: compare(main, against, tally) }),
  };
}

function pacesOf({ bots }: Trial, { thinking }: Totals): Pace[] {
  return distinct(bots).map((level) => {
    const { decisions = 0, totalMs = 0, slowestMs = 0 } = thinking.get(level) ?? {};
    return { level, decisions, meanMs: totalMs / Math.max(1, decisions), slowestMs };
  });
}

export async function simulate(trial: Trial, running: Running): Promise<Results> {
  const began = performance.now();
  const tally = await runTrial(trial, running);
  const seconds = Math.round(performance.now() - began) / 1000;
  const threads = Math.min(running.threads, trial.games);
  return { ...findingsOf(trial, tally), seconds, timing: { seconds, threads, levels: pacesOf(trial, tally.main) } };
}
