export interface SearchLimits {
  /** Polled every few hundred positions. This is how a caller sets a deadline or cancels. */
  readonly shouldStop?: () => boolean;
  /** The maximum number of positions that a search stores. See `BYTES_PER_POSITION`. */
  readonly maxPositions?: number;
}

/** The approximate peak memory per stored position, reached while the tables are resized. */
export const BYTES_PER_POSITION = 128;

/** Sized for the memory of a phone. */
const DEFAULT_MAX_POSITIONS = 2_000_000;
/** Above this, a position's offset would overflow 32 bits. */
const MAX_ADDRESSABLE_POSITIONS = 100_000_000;
const STEPS_BETWEEN_POLLS = 256;

/** The result of a search: a winning line, a proof that none exists, or `unknown` if the budget ran out. */
export type Outcome<Line> = Line | 'unwinnable' | 'unknown';

export class Budget {
  private readonly shouldStop: () => boolean;
  private readonly maxPositions: number;
  private stepCount = 0;
  private stopped = false;

  constructor({ shouldStop = () => false, maxPositions = DEFAULT_MAX_POSITIONS }: SearchLimits) {
    this.shouldStop = shouldStop;
    this.maxPositions = Math.min(maxPositions, MAX_ADDRESSABLE_POSITIONS);
  }

  /** Returns a budget with the same `shouldStop` and at most `positionCount` positions. */
  limitPositions(positionCount: number): Budget {
    return new Budget({
      shouldStop: this.shouldStop,
      maxPositions: Math.min(positionCount, this.maxPositions),
    });
  }

  /** Called before each search step with the number of stored positions. */
  isExhausted(positionCount: number): boolean {
    if (this.stepCount++ % STEPS_BETWEEN_POLLS === 0) this.stopped ||= this.shouldStop();
    return this.stopped || positionCount >= this.maxPositions;
  }
}
