import type { SoloResult } from './protocol/solo-results.ts';

/** 0 while par has not been computed from `deck`, 1 if it is unknown, and 2 if it is known. */
const getParRank = ({ deck, par }: SoloResult): number => (par ? 2 : deck ? 0 : 1);

/**
 * Orders two results with the same `id`: a win supersedes a loss, then the earlier `at` the later, then a known
 * `par` a missing one. Devices and the server all use this order, so they converge in any order of merging.
 */
export function supersedesResult(result: SoloResult, other: SoloResult): boolean {
  if (result.won !== other.won) return result.won;
  return result.at === other.at ? getParRank(result) > getParRank(other) : result.at < other.at;
}
