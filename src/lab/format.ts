/** The sentences and numbers that the terminal and the report share. */
import type { LoopSearch } from '../domain/engine/stats-collector.js';
import { distinct } from '../domain/shared/deck.js';
import { listed } from '../domain/shared/phrases.js';
import { type Comparison, type Difference, FAMILY_ERROR_RATE, MIN_OBSERVATIONS } from './comparison.js';
import type { Figures, Length } from './figures.js';
import type { LevelTiming, Summary } from './simulate.js';
import type { Interval } from './statistics.js';
import { LENGTH } from './tally.js';

export const formatInteger = (count: number): string => count.toLocaleString('en');
export const formatCount = (count: number, noun: string): string =>
  `${formatInteger(count)} ${noun}${count === 1 ? '' : 's'}`;
export const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

/** In whole percentages, rounded outward so that the interval is never too narrow. */
export const formatInterval = ({ low, high }: Interval): string => `${Math.floor(100 * low)}–${Math.ceil(100 * high)}`;

export const NOTHING_COUNTED = 'No game gave anything to count here.';

export function settingsText({ games, bots, rotate, seed, pack, options, byPost }: Summary): string {
  const levels = distinct(bots).length > 1 ? listed(bots) : bots[0];
  const chosen = Object.entries(options).filter(([, value]) => `${value}` !== '');
  return [
    `${formatCount(games, 'game')} with ${pack.label}, ${formatCount(bots.length, 'seat')}, ${levels} bots${byPost ? ' playing by post' : ''}${rotate ? ', seats rotated' : ''}.`,
    `Seed: ${seed}.`,
    `Options: ${chosen.map(([key, value]) => `${key}=${value}`).join(', ')}.`,
  ].join(' ');
}

export function lengthText({ unit, mean, low, high, median, shortest, longest }: Length): string {
  const interval = `${low.toFixed(1)}–${high.toFixed(1)}`;
  return `Mean ${mean.toFixed(1)} ${unit} (${interval}), median ${median}, shortest ${shortest}, longest ${longest}.`;
}

export function byPostText({ days, waits, plansStopped }: NonNullable<Figures['byPost']>): string[] {
  const stops = plansStopped
    ? [`Plans that stopped: ${percent(plansStopped.rate)} (${formatInterval(plansStopped)}).`]
    : [];
  return [lengthText(days), lengthText(waits), ...stops];
}

export function loopLines({ loops, tried, skipped }: LoopSearch): string[] {
  const found = loops.length > 0 ? formatCount(loops.length, 'loop') : 'No loop';
  const left = skipped > 0 ? ` The pack has ${formatInteger(skipped)} more, which were not tried.` : '';
  return [
    `${found} found, among ${formatCount(tried, 'combination')} of cards.${left}`,
    ...loops.map(({ text }) => text),
  ];
}

export function timingText({ level, decisions, meanMs, slowestMs }: LevelTiming): string {
  return `${level}: ${formatCount(decisions, 'decision')}, mean ${meanMs.toFixed(2)} ms, slowest ${slowestMs.toFixed(0)} ms.`;
}

/** A difference's two values and the change between them. Lengths are plain numbers, and all else is a rate. */
export function changeOf({ table, main, against, difference, low, high }: Difference) {
  const isRate = table !== LENGTH;
  const value = (figure: number) => (isRate ? percent(figure) : figure.toFixed(1));
  const signed = (figure: number) => `${figure < 0 ? '−' : '+'}${Math.abs(isRate ? 100 * figure : figure).toFixed(1)}`;
  return {
    main: value(main),
    against: value(against),
    change: `${signed(difference)}${isRate ? ' points' : ''}`,
    interval: `${signed(low)} to ${signed(high)}`,
  };
}

export function verdict({ tested, real, differences }: Comparison): string {
  if (tested === 0)
    return `Too few games to compare the packs: a figure needs at least ${MIN_OBSERVATIONS} observations with each.`;
  if (differences.every(({ difference }) => difference === 0))
    return `No difference: all ${formatCount(tested, 'figure')} came out the same with both packs.`;
  if (real === 0)
    return `No difference is more than noise, among ${formatCount(tested, 'figure')}. A small one may still show with more games.`;
  const found = `${formatCount(real, 'difference')} ${real === 1 ? 'is' : 'are'} more than noise`;
  return `${found}, among ${formatCount(tested, 'figure')}. The rest could be chance.`;
}

export const METHOD = `Both packs played the same seeds. Allowing for the number of figures, the chance that noise alone puts any on the list is about ${100 * FAMILY_ERROR_RATE}% at most.`;

export function unsharedText({ onlyIn }: Comparison, main: Figures, against: Figures): string[] {
  const sentence = (names: string[], { pack }: Figures) =>
    names.length > 0 ? [`Counted only with ${pack.label}, and so not compared: ${listed(names)}.`] : [];
  return [...sentence(onlyIn.main, main), ...sentence(onlyIn.against, against)];
}
