import { shuffleDeck, type KnownDeck } from './deck.ts';

export const MAX_DEAL_NUMBER = 999_999_999;

/**
 * Returns the same deck on every device and in every release: shared links depend on it. `dealNumber` can be
 * recovered from the face-up cards, so ranked games must not use this function.
 */
export function createNumberedDeck(dealNumber: number): KnownDeck {
  return shuffleDeck(createSeededRandom(dealNumber));
}

/** Returns a generator of integers in [0, `bound`), which gives the same sequence in every JavaScript engine. */
export function createSeededRandom(seed: number): (bound: number) => number {
  // A counter-based generator. The seed is hashed so that adjacent seeds are uncorrelated.
  let counter = hashWord(seed);
  return (bound) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return Math.floor((hashWord(counter) / 2 ** 32) * bound);
  };
}

function hashWord(word: number): number {
  const firstRound = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const secondRound = Math.imul(firstRound ^ (firstRound >>> 13), 0xc2b2ae35);
  return (secondRound ^ (secondRound >>> 16)) >>> 0;
}
