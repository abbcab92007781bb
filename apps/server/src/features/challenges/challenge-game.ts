import type { Player } from '@pyramid/core/protocol';
import { type ChallengeGame, COUNTDOWN_MS, createRun, type Deal } from '../../domain/games/model/game.ts';
import { createId } from '../../platform/crypto/random.ts';

/** A single run whose countdown begins at `now`. It has no ghost yet. */
export function createChallengeGame(
  player: Player,
  deal: Deal,
  timeLimitMs: number,
  now: number,
): ChallengeGame {
  const startsAt = now + COUNTDOWN_MS;
  return {
    kind: 'challenge',
    id: createId(),
    ...deal,
    phase: 'countdown',
    version: 1,
    startsAt,
    endsAt: startsAt + timeLimitMs,
    ghost: null,
    runs: [createRun(player, deal)],
  };
}
