/** Percentiles, and the lines that benchmarks print. */
import { availableParallelism, loadavg } from 'node:os';

export function percentile(values: number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export function summary(values: number[], unit: string): string {
  const at = (share: number) => `${percentile(values, share).toFixed(1)} ${unit}`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, max ${at(1)}`;
}

/** Prints a figure beside its limit and its aim, and fails the run if it is on the wrong side of the limit. */
export function checkLimit(what: string, value: number, side: 'at least' | 'under', limit: number, aim = limit): void {
  const meets = (mark: number) => (side === 'at least' ? value >= mark : value < mark);
  const verdict = meets(limit) ? `met${meets(aim) ? '' : `, but not the aim of ${aim}`}` : 'MISSED';
  console.log(`  ${what}: ${Number(value.toPrecision(3))} (${side} ${limit}: ${verdict})`);
  if (!meets(limit)) process.exitCode = 1;
}

export function machine(): string {
  return `${availableParallelism()} cores, load average ${loadavg()[0]?.toFixed(1)}, Node.js ${process.versions.node}.`;
}
