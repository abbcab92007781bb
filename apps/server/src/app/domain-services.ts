import { GameService } from '../domain/games/service/game-service.ts';
import { PlayerService } from '../domain/players/player-service.ts';
import { createChallengeKind, withAttemptScores } from '../features/challenges/index.ts';
import { createDailyKind, relistResults } from '../features/daily/index.ts';
import { ModerationService } from '../features/moderation/index.ts';
import { RACE_KIND } from '../features/rooms/index.ts';
import type { Database } from '../platform/db/database.ts';
import type { Clock } from '../platform/time/clock.ts';

interface DomainOptions {
  readonly database: Database;
  readonly now: Clock;
  readonly generatedNamesOnly: boolean;
  /** Called after a moderation change on the embedded database. PostgreSQL notifies every server instead. */
  readonly onLeaderboardsChanged: () => void;
}

export interface DomainServices {
  readonly games: GameService;
  readonly players: PlayerService;
  readonly moderation: ModerationService;
}

/** With PostgreSQL, an operator's command is a separate process that shares only the database with the servers. */
export const LEADERBOARD_CHANNEL = 'pyramid_tables';

/** The services that need no network: all that the server and the moderation commands share. */
export function createDomainServices({
  database,
  now,
  generatedNamesOnly,
  onLeaderboardsChanged,
}: DomainOptions): DomainServices {
  const { prisma, postgres } = database;
  const games = new GameService({
    prisma,
    now,
    kinds: {
      race: RACE_KIND,
      daily: withAttemptScores(createDailyKind({ prisma, now })),
      challenge: createChallengeKind(prisma),
    },
  });
  const players = new PlayerService({
    prisma,
    now,
    generatedNamesOnly,
    onVisibilityChanged: relistResults,
    onRenamed: (playerId) => games.refreshPlayerName(playerId),
  });
  const invalidateLeaderboards = postgres
    ? () => postgres.sendNotification(LEADERBOARD_CHANNEL)
    : onLeaderboardsChanged;
  return {
    games,
    players,
    moderation: new ModerationService({ prisma, players, games, invalidateLeaderboards }),
  };
}
