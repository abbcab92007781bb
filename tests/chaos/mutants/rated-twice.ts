import * as original from '../../../apps/server/src/domain/ratings/rating-store.ts';

export * from '../../../apps/server/src/domain/ratings/rating-store.ts';

/** Rates each race twice. */
export const recordRatings: typeof original.recordRatings = async (tx, game) =>
  original.recordRatings(tx, await original.recordRatings(tx, game));
