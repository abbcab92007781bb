import { formatDeck } from '@pyramid/core/rules';
import { buildRequest, type ApiRequest } from '../../lib/api/request.ts';
import type { SoloRecord } from '../saved-games/record.ts';

/** The request that creates a challenge from a finished run. It is idempotent. */
export type ChallengeSource = ApiRequest<'POST /games/:id/challenge' | 'POST /challenges'>;

export const buildGameChallengeSource = (gameId: string): ChallengeSource =>
  buildRequest('POST /games/:id/challenge', { params: { id: gameId } });

/** Returns undefined if `givenMoves` > 0, because those moves have no timestamps. */
export const buildSoloChallengeSource = ({
  rules,
  deck,
  log,
  givenMoves,
}: SoloRecord): ChallengeSource | undefined =>
  givenMoves > 0
    ? undefined
    : buildRequest('POST /challenges', {
        body: {
          rules: rules.id,
          deck: formatDeck(deck),
          log: log.map(([move, atMs]) => [move, atMs] satisfies [string, number]),
        },
      });
