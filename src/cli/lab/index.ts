/** Runs `turnkeep simulate`. */
import { Presets, SingleBar } from 'cli-progress';
import type { Trial } from '../../lab/experiment.js';
import { reportPage } from '../../lab/report/page.js';
import { type Results, simulate } from '../../lab/simulate.js';
import { type Flags, threadsFrom, trialFrom } from './flags.js';
import { checkReportPath, writeReport } from './report-file.js';
import { resultsText } from './text.js';

const EXIT_INTERRUPTED = 130;

function timeLeft(seconds: number): string {
  if (!(seconds > 0 && Number.isFinite(seconds))) return '';
  return `, ${seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}

/** It draws only on a terminal. With `linewrap` it changes no setting there, so being killed leaves none behind. */
function progressBar(): SingleBar {
  const format = '{bar} {value}/{total} games{eta_formatted}';
  return new SingleBar(
    {
      format,
      formatTime: timeLeft,
      stream: process.stderr,
      barsize: 30,
      etaBuffer: 50,
      linewrap: true,
      clearOnComplete: true,
    },
    Presets.shades_classic,
  );
}

/** Gives nothing if it is interrupted. */
async function withProgress(trial: Trial, threads: number): Promise<Results | undefined> {
  const bar = progressBar();
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  process.once('SIGINT', stop);
  bar.start(trial.games, 0);
  try {
    return await simulate(trial, { threads, signal: stopper.signal, onProgress: (played) => bar.update(played) });
  } catch (error) {
    if (stopper.signal.aborted) return undefined;
    throw error;
  } finally {
    bar.stop();
    process.off('SIGINT', stop);
  }
}

export async function simulateCommand(game: string, flags: Flags): Promise<void> {
  const { report, json, pack = [], against = [] } = flags;
  const threads = threadsFrom(flags);
  const trial = await trialFrom(game, flags);
  if (report) await checkReportPath(report, [pack, against].flat());

  const results = await withProgress(trial, threads);
  if (!results) {
    console.error('turnkeep: Interrupted, so there are no figures.');
    process.exitCode = EXIT_INTERRUPTED;
    return;
  }
  // The page comes first, as a reader like `head` ends the process. If it fails, the figures are still printed.
  try {
    if (report) await writeReport(report, reportPage(results));
  } finally {
    console.log(json ? JSON.stringify(results) : resultsText(results));
  }
  if (report && !json) console.log(`\nThe report is in ${report}.`);
}
