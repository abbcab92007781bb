import type { GameResult } from './results.ts';

export interface MetricSummary {
  readonly best: number;
  readonly median: number;
}

function summarizeMetric(values: readonly number[]): MetricSummary | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [best, lower, upper] = [sorted[0], sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  if (best === undefined || lower === undefined || upper === undefined) return undefined;
  return { best, median: Math.round((lower + upper) / 2) };
}

/** `results` are those of one rule set, oldest first. Hinted wins are excluded from the metric summaries. */
export function summarizeResults(results: readonly GameResult[]) {
  let [streak, bestStreak] = [0, 0];
  for (const { won } of results) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }

  const wins = results.filter((result) => result.won);
  const unhintedWins = wins.filter((result) => !result.hinted);
  const overParValues = unhintedWins.flatMap(({ moves, par }) => (par ? moves - par : []));
  return {
    playedCount: results.length,
    winCount: wins.length,
    hintedWinCount: wins.length - unhintedWins.length,
    streak,
    bestStreak,
    timeMs: summarizeMetric(unhintedWins.map((result) => result.timeMs)),
    moves: summarizeMetric(unhintedWins.map((result) => result.moves)),
    overPar: summarizeMetric(overParValues),
    overParValues,
  };
}
