import { randomInt } from 'node:crypto';
import { shuffleDeck, type KnownDeck } from '../../packages/core/src/rules/index.ts';

export const createRandomDeck = (): KnownDeck => shuffleDeck((bound) => randomInt(bound));

export const createRandomDecks = (count: number): KnownDeck[] =>
  Array.from({ length: count }, createRandomDeck);
