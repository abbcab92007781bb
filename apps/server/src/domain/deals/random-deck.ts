import { randomInt } from 'node:crypto';
import { type KnownDeck, shuffleDeck } from '@pyramid/core/rules';

/** Uses the operating system's random source, because 28 face-up cards would reveal a short seed. */
export const createRandomDeck = (): KnownDeck => shuffleDeck((bound) => randomInt(bound));
