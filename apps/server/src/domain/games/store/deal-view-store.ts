// Records which players have been shown which deal. Their attempts at a challenge on that deal are unranked.
import { computeSha256 } from '../../../platform/crypto/hash.ts';
import type { Transaction } from '../../../platform/db/database.ts';
import { encodeDeck, getDeckPrefix } from '../model/encoding.ts';
import { findRun, type Game, hasStarted } from '../model/game.ts';

type StoredDeck = Uint8Array<ArrayBuffer>;

const computeDealKey = (deck: StoredDeck): StoredDeck => computeSha256(deck).slice(0, 8);

/** Skips seated players, whose runs already record it, and players who no longer exist. */
export async function recordDealViews(
  tx: Transaction,
  game: Game,
  viewerIds: readonly string[],
): Promise<void> {
  const spectatorIds = viewerIds.filter((id) => !findRun(game, id));
  if (!hasStarted(game) || spectatorIds.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO sightings (player_id, deal)
    SELECT id, ${computeDealKey(encodeDeck(game.deck))} FROM players
    WHERE id = ANY(${spectatorIds}::text[]) AND NOT deleted ORDER BY id FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
}

/** Whether the player has a run that has not ended in a race on the deal. */
export async function isRacingDeal(tx: Transaction, playerId: string, deck: StoredDeck): Promise<boolean> {
  const game = { deck, phase: 'playing', race: { isNot: null } } as const;
  return (await tx.run.count({ where: { playerId, deckStart: getDeckPrefix(deck), end: null, game } })) > 0;
}

/** Whether the player has played, watched or sent the deal in any game other than `exceptGameId`. */
export async function hasSeenDeal(
  tx: Transaction,
  playerId: string,
  deck: StoredDeck,
  exceptGameId = '',
): Promise<boolean> {
  const [{ seen }] = await tx.$queryRaw<[{ seen: boolean }]>`
    SELECT EXISTS (SELECT FROM sightings WHERE player_id = ${playerId} AND deal = ${computeDealKey(deck)})
      OR EXISTS (SELECT FROM challenges WHERE player_id = ${playerId} AND deck = ${deck})
      OR EXISTS (
        SELECT FROM runs JOIN games ON id = game_id
        WHERE player_id = ${playerId} AND deck_start = ${getDeckPrefix(deck)}
          AND deck = ${deck} AND starts_at IS NOT NULL AND id <> ${exceptGameId}
      ) AS seen`;
  return seen;
}
