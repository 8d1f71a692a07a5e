/** Percentiles, and the lines that benchmarks print. */
import { availableParallelism, loadavg } from 'node:os';
import type { Release } from './releases.js';

export function percentile(values: number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export function summary(values: number[], unit: string): string {
  const at = (share: number) => `${percentile(values, share).toFixed(1)} ${unit}`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, max ${at(1)}`;
}

export function print({ name }: Release, text: string): void {
  console.log(`  ${name}: ${text}`);
}

/** Prints a figure. For the current build it adds the limit and the aim, and a miss of the limit fails the run. */
export function checkFor(
  release: Release,
  what: string,
  value: number,
  side: 'at least' | 'under',
  limit: number,
  aim = limit,
): void {
  const figure = `${what}: ${Number(value.toPrecision(3))}`;
  const meets = (mark: number) => (side === 'at least' ? value >= mark : value < mark);
  const verdict = meets(limit) ? `met${meets(aim) ? '' : `, but not the aim of ${aim}`}` : 'MISSED';
  print(release, release.isCurrent ? `${figure} (${side} ${limit}: ${verdict})` : figure);
  if (release.isCurrent && !meets(limit)) process.exitCode = 1;
}

export function machine(): string {
  return `${availableParallelism()} cores, load average ${loadavg()[0]?.toFixed(1)}, Node.js ${process.versions.node}.`;
}
