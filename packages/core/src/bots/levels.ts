import type { BotLevel } from '../protocol/limits.ts';

/** The parameters of a bot level. docs/players/bots.md lists the measured results. */
export interface LevelConfig {
  /** The probability of missing a legal removal, per evaluation. */
  readonly missProbability: number;
  /** The probability of checking a pair with `isHarmfulPair`. */
  readonly countingProbability: number;
  /** The probability of checking a pair with `Lookahead`. */
  readonly lookaheadProbability: number;
  /** The maximum noise added to a removal's score, in cards. */
  readonly scoreNoise: number;
  /** The probability of treating a pass without a removal as a dead end. */
  readonly deadEndProbability: number;
  /** The maximum number of backtracks before resigning. */
  readonly maxRetries: number;
  /** Base delays: before the first move, for a draw, and for a pair. */
  readonly inspectMs: number;
  readonly drawMs: number;
  readonly pairMs: number;
  /** The probability of an extra `inspectMs` delay before a removal. */
  readonly pauseProbability: number;
}

export const LEVEL_CONFIGS: Record<BotLevel, LevelConfig> = {
  easy: {
    missProbability: 0.4,
    countingProbability: 0.2,
    lookaheadProbability: 0.5,
    scoreNoise: 10,
    deadEndProbability: 0.7,
    maxRetries: 0,
    inspectMs: 5000,
    drawMs: 1200,
    pairMs: 3600,
    pauseProbability: 0.16,
  },
  medium: {
    missProbability: 0.22,
    countingProbability: 0.5,
    lookaheadProbability: 0.78,
    scoreNoise: 3,
    deadEndProbability: 0.55,
    maxRetries: 1,
    inspectMs: 4500,
    drawMs: 900,
    pairMs: 2500,
    pauseProbability: 0.12,
  },
  hard: {
    missProbability: 0.03,
    countingProbability: 0.95,
    lookaheadProbability: 0.93,
    scoreNoise: 1,
    deadEndProbability: 0,
    maxRetries: 8,
    inspectMs: 4000,
    drawMs: 600,
    pairMs: 1600,
    pauseProbability: 0.08,
  },
};
