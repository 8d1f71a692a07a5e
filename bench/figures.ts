/** How benchmarks report. */
import { availableParallelism, loadavg } from 'node:os';

export function summary(values: number[], unit: string): string {
  const sorted = values.toSorted((first, second) => first - second);
  const at = (share: number) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ${unit}`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)}`;
}

export function machine(): string {
  return `${availableParallelism()} cores, load average ${loadavg()[0].toFixed(1)}, Node.js ${process.versions.node}.`;
}
