import { DAILY_VARIANTS } from '@pyramid/core/limits';
import type { DailyVariant, Leaderboard } from '@pyramid/core/protocol';
import { parseKnownDeck } from '@pyramid/core/rules';
import { type Fields, BoundedStore } from '../../lib/storage/bounded-store.ts';

/** A stored format: later releases must still parse `version: 1`. */
export interface PastDaily {
  readonly version: 1;
  readonly id: string;
  readonly variant: DailyVariant;
  readonly day: string;
  readonly deck: string;
}

const pastDailyStore = new BoundedStore<PastDaily>({
  key: 'pyramid.past-dailies',
  capacity: 120,
  parse: parsePastDaily,
});

/** Stores the deal of a closed day. The leaderboard of an open day has no `deck`. */
export function storePastDaily(
  variant: DailyVariant,
  { day, deck }: Pick<Leaderboard, 'day' | 'deck'>,
): void {
  if (deck) pastDailyStore.put({ version: 1, id: `${variant} ${day}`, variant, day, deck });
}

/** Sorted by `day`, descending. */
export const listPastDailies = (variant: DailyVariant): PastDaily[] =>
  pastDailyStore
    .getAll()
    .filter((daily) => daily.variant === variant)
    .sort((a, b) => b.day.localeCompare(a.day));

function parsePastDaily({ version, id, variant: name, day, deck }: Fields): PastDaily | undefined {
  const variant = DAILY_VARIANTS.find((known) => known === name);
  if (version !== 1 || !variant || typeof day !== 'string' || typeof deck !== 'string') return undefined;
  return parseKnownDeck(deck).ok ? { version, id: String(id), variant, day, deck } : undefined;
}
