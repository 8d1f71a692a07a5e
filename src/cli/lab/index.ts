/** Runs `turnkeep simulate`. */
import { Presets, SingleBar } from 'cli-progress';
import type { Experiment } from '../../lab/experiment.js';
import { reportPage } from '../../lab/report/page.js';
import { type Results, simulate } from '../../lab/simulate.js';
import { EXIT } from '../exit-codes.js';
import { experimentFrom, type Flags, threadsFrom } from './flags.js';
import { checkReportPath, writeReport } from './report-file.js';
import { resultsText } from './text.js';

function timeLeft(seconds: number): string {
  if (!(seconds > 0 && Number.isFinite(seconds))) return '';
  return `, ${seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}

/** It draws only on a terminal. With `linewrap` it changes no setting there, so a kill leaves the terminal as it was. */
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

/** Returns undefined if it is interrupted. */
async function withProgress(experiment: Experiment, threads: number): Promise<Results | undefined> {
  const bar = progressBar();
  const controller = new AbortController();
  const stop = () => controller.abort();
  process.once('SIGINT', stop);
  bar.start(experiment.games, 0);
  try {
    return await simulate(experiment, {
      threads,
      signal: controller.signal,
      onProgress: (played) => bar.update(played),
    });
  } catch (error) {
    if (controller.signal.aborted) return undefined;
    throw error;
  } finally {
    bar.stop();
    process.off('SIGINT', stop);
  }
}

export async function simulateCommand(game: string, flags: Flags): Promise<void> {
  const { report, json, pack = [], against = [] } = flags;
  const threads = threadsFrom(flags);
  const experiment = await experimentFrom(game, flags);
  if (report) await checkReportPath(report, [pack, against].flat());

  const results = await withProgress(experiment, threads);
  if (!results) {
    console.error('turnkeep: Interrupted, so there are no figures.');
    process.exitCode = EXIT.interrupted;
    return;
  }
  // The report is written first, because a pipe to `head` ends the process when it closes. If it fails, the figures are still printed.
  try {
    if (report) await writeReport(report, reportPage(results));
  } finally {
    console.log(json ? JSON.stringify(results) : resultsText(results));
  }
  if (report && !json) console.log(`\nThe report is in ${report}.`);
}
