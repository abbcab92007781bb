import { createNumberedDeck, type RuleSet, type KnownDeck } from '../../rules/index.ts';
import { findWinnableDeal } from '../../solver/index.ts';

const MODULUS = 2 ** 31 - 1;

/** A Lehmer generator with the signature of the `random` parameter of `generateBotMoves`. */
export function createSeededRandom(seed: number): (bound: number) => number {
  let state = 1 + ((Math.imul(seed, 0x9e3779b9) >>> 0) % (MODULUS - 1));
  return (bound) => {
    state = (state * 48_271) % MODULUS;
    return Math.floor((state / MODULUS) * bound);
  };
}

/** The first `count` numbered deals that `findWinnableDeal` accepts. */
export function findWinnableDecks(rules: RuleSet, count: number): KnownDeck[] {
  let dealNumber = 0;
  const nextDeal = () => ({ deck: createNumberedDeck((dealNumber += 1)) });
  return Array.from({ length: count }, () => findWinnableDeal(rules, nextDeal).deck);
}
