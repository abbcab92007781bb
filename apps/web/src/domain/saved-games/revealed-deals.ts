import type { KnownDeck } from '@pyramid/core/rules';
import { readStored, writeStored } from '../../lib/storage/storage.ts';

/** The decks on which this device has shown the solver's output, newest first, with no separator. */
const STORAGE_KEY = 'pyramid.revealed-deals';
/** 200 decks of 104 characters. */
const MAX_LENGTH = 20_800;

export const isDealRevealed = (deck: KnownDeck): boolean => readStored(STORAGE_KEY).includes(deck.join(''));

/** Every later solo win on `deck` counts as hinted, under any rule set. */
export function markDealRevealed(deck: KnownDeck): void {
  if (!isDealRevealed(deck))
    writeStored(STORAGE_KEY, (deck.join('') + readStored(STORAGE_KEY)).slice(0, MAX_LENGTH));
}
