import type { RatingHistory } from '@pyramid/core/protocol';
import { toRatingPoints } from '../../domain/ratings/rating-model.ts';
import type { Transaction } from '../../platform/db/database.ts';

/** About as many points as a graph on a phone can resolve. */
const MAX_RACES = 200;

interface RatedRace {
  variant: string;
  at: Date;
  before: number;
  change: number;
}

export async function listRatingHistories(tx: Transaction, playerId: string): Promise<RatingHistory[]> {
  const ratings = await tx.rating.findMany({ where: { playerId }, orderBy: { variant: 'desc' } });
  if (ratings.length === 0) return [];
  const races = await tx.$queryRaw<RatedRace[]>`
    SELECT rules AS variant, ends_at AS at, rating AS before, rating_change AS change
    FROM (
      SELECT rules, ends_at, rating, rating_change, row_number() OVER (PARTITION BY rules ORDER BY ends_at DESC) AS age
      FROM runs JOIN games ON id = game_id WHERE player_id = ${playerId} AND rating_change IS NOT NULL
    ) AS rated
    WHERE age <= ${MAX_RACES} ORDER BY age DESC`;

  return ratings.map(({ variant, games, mu }) => ({
    variant,
    games,
    rating: toRatingPoints({ mu }),
    history: races
      .filter((race) => race.variant === variant)
      .flatMap(({ at, before, change }, index) =>
        (index === 0 ? [before, before + change] : [before + change]).map((rating) => ({
          at: at.getTime(),
          rating,
        })),
      ),
  }));
}
