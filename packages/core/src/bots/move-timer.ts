import { getMoveCards, hasStock, isRemoval, type Move, type RuleSet } from '../rules/index.ts';
import type { RandomSampler } from './random-sampler.ts';
import type { LevelConfig } from './levels.ts';

/** Slows rule sets without a stock, which have twice as many available cards. */
const ALL_FACE_UP_FACTOR = 1.4;

/** Generates the timestamp of each move of a run. */
export class MoveTimer {
  readonly #level: LevelConfig;
  readonly #sampler: RandomSampler;
  /** A random multiplier on every delay of the run. */
  readonly #delayFactor: number;
  #atMs: number;
  #lastMove?: Move;

  constructor(rules: RuleSet, level: LevelConfig, sampler: RandomSampler) {
    this.#level = level;
    this.#sampler = sampler;
    this.#delayFactor = sampler.sampleUniform(0.85, 1.2) * (hasStock(rules) ? 1 : ALL_FACE_UP_FACTOR);
    this.#atMs = this.#addJitter(level.inspectMs);
  }

  advanceTime(move: Move): number {
    this.#atMs += this.#addJitter(this.#getBaseDelayMs(move));
    this.#lastMove = move;
    return this.#atMs;
  }

  #getBaseDelayMs(move: Move): number {
    const { inspectMs, drawMs, pairMs, pauseProbability } = this.#level;
    // The first undo of a sequence includes the time to decide. The following ones do not.
    if (move === 'undo') return this.#lastMove === 'undo' ? drawMs / 2 : inspectMs;
    if (!isRemoval(move)) return move === 'draw' && this.#lastMove === 'draw' ? drawMs : drawMs * 1.5;
    const tapsMs = getMoveCards(move).length === 1 ? pairMs * 0.6 : pairMs;
    return tapsMs + (this.#sampler.sampleBoolean(pauseProbability) ? inspectMs : 0);
  }

  /** Applies right-skewed (approximately log-normal) jitter, which models reaction times. */
  #addJitter(baseDelayMs: number): number {
    const spread = this.#sampler.sampleUniform(-0.4, 0.4) + this.#sampler.sampleUniform(-0.3, 0.3);
    return Math.round(baseDelayMs * this.#delayFactor * Math.exp(spread));
  }
}
