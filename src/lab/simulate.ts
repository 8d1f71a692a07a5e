/** The lab's entry point: runs an experiment and returns its results, which `--json` prints as they are. */
import type { BotLevel } from '../domain/engine/autoplay.js';
import { distinct } from '../domain/shared/deck.js';
import { type Comparison, compare } from './comparison.js';
import type { Experiment, LabelledPack } from './experiment.js';
import { type Figures, figuresOf } from './figures.js';
import { rulesFor } from './games.js';
import { type RunOptions, runExperiment } from './run.js';
import type { Tally, Totals } from './tally.js';

/** The deterministic part of the results: everything except the timings. */
export interface Summary extends Figures, Pick<Experiment, 'ruleset' | 'options' | 'bots' | 'rotate' | 'seed'> {
  title: string;
  against?: Figures;
  comparison?: Comparison;
}

export interface LevelTiming {
  level: BotLevel;
  decisions: number;
  meanMs: number;
  slowestMs: number;
}

export interface Results extends Summary {
  seconds: number;
  timing: { seconds: number; threads: number; levels: LevelTiming[] };
}

export function summaryOf(experiment: Experiment, tally: Tally): Summary {
  const { ruleset, options, bots, rotate, seed } = experiment;
  const main = figuresOf(experiment, experiment, tally.main);
  const against = experiment.against && figuresOf(experiment, experiment.against, tally.against);
  return {
    ruleset,
    title: rulesFor(experiment, experiment).ruleset.name,
    options,
    bots,
    rotate,
    seed,
    ...main,
    ...(against && { against, comparison: compare(main, against, tally) }),
  };
}

function timingsOf({ bots, byPost }: Experiment, { decisionTimes }: Totals): LevelTiming[] {
  return distinct(bots).flatMap((level) => {
    if (level === 'planner' || byPost) return [];
    const { decisions = 0, totalMs = 0, slowestMs = 0 } = decisionTimes.get(level) ?? {};
    return { level, decisions, meanMs: totalMs / Math.max(1, decisions), slowestMs };
  });
}

function loopsIn(experiment: Experiment, labelled: LabelledPack): Pick<Figures, 'loopSearch'> {
  const rules = rulesFor(experiment, labelled);
  const loopSearch = rules.ruleset.statsCollector.findLoops?.(rules, experiment.options);
  return loopSearch ? { loopSearch } : {};
}

export async function simulate(experiment: Experiment, runOptions: RunOptions): Promise<Results> {
  const began = performance.now();
  const tally = await runExperiment(experiment, runOptions);
  const seconds = Math.round(performance.now() - began) / 1000;
  const threads = Math.min(runOptions.threads, experiment.games);
  const summary = summaryOf(experiment, tally);
  const against = summary.against &&
    experiment.against && { ...summary.against, ...loopsIn(experiment, experiment.against) };
  return {
    ...summary,
    ...loopsIn(experiment, experiment),
    ...(against && { against }),
    seconds,
    timing: { seconds, threads, levels: timingsOf(experiment, tally.main) },
  };
}
