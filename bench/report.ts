/** The nearest-rank percentile, for `fraction` in (0, 1]. */
export function computePercentile(samples: readonly number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(fraction * samples.length) - 1] ?? NaN;
}

/** The 95% Wilson score interval, which remains valid for proportions near 0 and 1. */
export function computeWilsonInterval(hits: number, trials: number): { low: number; high: number } {
  const z = 1.96;
  const centre = hits + z ** 2 / 2;
  const spread = z * Math.sqrt((hits * (trials - hits)) / trials + z ** 2 / 4);
  return { low: (centre - spread) / (trials + z ** 2), high: (centre + spread) / (trials + z ** 2) };
}

export const formatMs = (ms: number): string => ms.toFixed(ms < 1 ? 2 : ms < 10 ? 1 : 0);

export const formatPercent = (fraction: number): string => (100 * fraction).toFixed(1);

/** Prints one row of a Markdown table. */
export function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeading(cells: readonly string[]): void {
  printRow(cells);
  printRow(cells.map(() => '---'));
}

export const formatSpread = (samplesMs: readonly number[]): string =>
  [0.5, 0.99].map((fraction) => formatMs(computePercentile(samplesMs, fraction))).join(', ');

/** Prints `measured` against `maximum`, and sets a failing exit code if it is higher. */
export function checkTarget(label: string, measured: number, maximum: number, unit = ''): void {
  const isMet = measured <= maximum;
  console.log(
    `- ${label}: ${Number(measured.toPrecision(3))}${unit}, target ${maximum}${unit}: ${isMet ? 'met' : '**missed**'}`,
  );
  if (!isMet) process.exitCode = 1;
}
