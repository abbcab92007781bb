const RESOLUTION = 1_000_000;

/** Random distributions derived from one integer generator. */
export class RandomSampler {
  readonly #randomBelow: (bound: number) => number;

  constructor(randomBelow: (bound: number) => number) {
    this.#randomBelow = randomBelow;
  }

  sampleUniform(low: number, high: number): number {
    return low + ((high - low) * this.#randomBelow(RESOLUTION)) / RESOLUTION;
  }

  sampleBoolean(probability: number): boolean {
    return this.sampleUniform(0, 1) < probability;
  }

  /** Sorts by descending score, after adding uniform noise in [0, `maxNoise`) to each score. */
  sortByNoisyScore<Option>(
    options: readonly Option[],
    getScore: (option: Option) => number,
    maxNoise: number,
  ): Option[] {
    return options
      .map((option) => ({ option, score: getScore(option) + this.sampleUniform(0, maxNoise) }))
      .sort((a, b) => b.score - a.score)
      .map(({ option }) => option);
  }
}
