import type { SolverPool } from '../domain/deals/solver-pool.ts';
import type { MoveProcessor } from '../domain/games/moves/move-processor.ts';
import type { HealthCheck } from '../domain/games/store/health-check-store.ts';
import type { GameBroadcaster } from '../domain/games/subscriptions/game-broadcaster.ts';
import type { GameTopics } from '../domain/games/subscriptions/game-topics.ts';
import type { PresenceTracker } from '../domain/games/subscriptions/presence-tracker.ts';
import type { SubscriptionRegistry } from '../domain/games/subscriptions/subscription-registry.ts';
import type { NotificationService } from '../domain/notifications/notification-service.ts';
import type { PlayerChannel } from '../domain/players/player-channel.ts';
import { createAccountsFeature } from '../features/accounts/index.ts';
import { createChallengesFeature } from '../features/challenges/index.ts';
import { createDailyFeature } from '../features/daily/index.ts';
import type { Feature } from '../features/feature.ts';
import { createFriendsFeature } from '../features/friends/index.ts';
import { createInboxFeature } from '../features/inbox/index.ts';
import { createLeaguesFeature } from '../features/leagues/index.ts';
import { createMatchmakingFeature } from '../features/matchmaking/index.ts';
import { createPlayFeature } from '../features/play/index.ts';
import { createPreviewsFeature } from '../features/previews/index.ts';
import { createProfilesFeature } from '../features/profiles/index.ts';
import { createPushFeature } from '../features/push/index.ts';
import { createRoomsFeature } from '../features/rooms/index.ts';
import { createSiteFeature } from '../features/site/index.ts';
import { createSoloResultsFeature } from '../features/solo-results/index.ts';
import { createWatchFeature } from '../features/watch/index.ts';
import type { Installation } from '../platform/config/installation.ts';
import type { Settings } from '../platform/config/settings.ts';
import type { Database } from '../platform/db/database.ts';
import type { PubSub } from '../platform/pubsub/pubsub.ts';
import { FailedAttemptLimiter } from '../platform/rate-limit/failed-attempt-limiter.ts';
import type { LimitFactory } from '../platform/rate-limit/limit-factory.ts';
import type { CapacityCheck } from '../platform/rate-limit/load-shedding.ts';
import type { RequestPacer } from '../platform/rate-limit/request-pacer.ts';
import type { TaskScheduler } from '../platform/scheduler/task-scheduler.ts';
import type { SocketServer } from '../platform/sockets/socket-server.ts';
import { type Clock, MINUTE_MS } from '../platform/time/clock.ts';
import type { SteadyClock } from '../platform/time/steady-clock.ts';
import type { DomainServices } from './domain-services.ts';

/** Everything that features may depend on. Each is given only the members that it uses. */
export interface AppServices extends DomainServices {
  readonly settings: Settings;
  readonly installation: Installation;
  readonly database: Database;
  readonly clock: SteadyClock;
  readonly now: Clock;
  readonly scheduler: TaskScheduler;
  readonly limits: LimitFactory;
  readonly pacer: RequestPacer;
  readonly hasCapacity: CapacityCheck;
  readonly healthCheck: HealthCheck;
  readonly pubsub: PubSub;
  readonly sockets: SocketServer;
  readonly solverPool: SolverPool;
  readonly moveProcessor: MoveProcessor;
  readonly subscriptions: SubscriptionRegistry;
  readonly broadcaster: GameBroadcaster;
  readonly presence: PresenceTracker;
  readonly gameTopics: GameTopics;
  readonly playerChannel: PlayerChannel;
  readonly notifications: NotificationService;
  readonly fetchPushService: typeof fetch;
  readonly logWarning: (message: string) => void;
}

export function createFeatures(services: AppServices): Feature[] {
  const { database, now, scheduler, limits, pubsub, solverPool, games, players, subscriptions, presence } =
    services;
  const { broadcaster, gameTopics, moveProcessor, hasCapacity, sockets } = services;
  const { playerChannel, notifications, fetchPushService, logWarning } = services;
  const { generatedNamesOnly, publicOrigin } = services.settings;
  const { prisma } = database;
  // Invite codes, sign-in codes and recovery keys share one limit.
  const codeAttempts = new FailedAttemptLimiter(limits.createRateLimiter(300, 10 * MINUTE_MS));

  const daily = createDailyFeature({ prisma, now, games, players, solverPool, scheduler, pubsub });
  const challenges = createChallengesFeature({
    prisma,
    now,
    games,
    limits,
    notifications,
    scheduler,
    daily: daily.service,
  });
  const friends = createFriendsFeature({
    prisma,
    now,
    games,
    solverPool,
    limits,
    scheduler,
    notifications,
    playerChannel,
    challenges: challenges.service,
  });
  const leagues = createLeaguesFeature({ prisma, now, generatedNamesOnly });
  const rooms = createRoomsFeature({
    prisma,
    now,
    games,
    notifications,
    solverPool,
    limits,
    codeAttempts,
    invitations: friends.invitations,
    subscriptions,
    presence,
    broadcaster,
    gameTopics,
  });
  const features = [
    rooms,
    createMatchmakingFeature({ prisma, now, games, solverPool }),
    daily,
    challenges,
    leagues,
    friends,
    createInboxFeature({ prisma, now, notifications }),
    createPushFeature({ prisma, now, notifications, publicOrigin, fetchPushService, logWarning }),
    createSoloResultsFeature({ prisma, limits }),
    // After the features that own a kind of game, because its deletion hook removes the games that they leave.
    createPlayFeature({ prisma, now, games, subscriptions, moveProcessor, presence, hasCapacity, limits }),
    createProfilesFeature({ prisma, now, daily: daily.service }),
    createWatchFeature({ prisma, now, games }),
    createSiteFeature({ publicOrigin, isHealthy: services.healthCheck.isHealthy }),
    createPreviewsFeature({
      prisma,
      now,
      scheduler,
      games,
      challenges: challenges.service,
      leagues: leagues.service,
      friends: friends.service,
      rooms: rooms.service,
      publicOrigin,
      webDirectory: services.installation.web,
    }),
  ];
  const accounts = createAccountsFeature({
    prisma,
    now,
    games,
    players,
    codeAttempts,
    playerChannel,
    sockets,
    isDatabaseShared: !database.embedded,
    otherPlayerData: features.flatMap(({ playerData }) => playerData ?? []),
  });
  return [accounts, ...features];
}
