import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { SolverPool } from '../domain/deals/solver-pool.ts';
import { MAX_PENDING_MOVES, MoveProcessor } from '../domain/games/moves/move-processor.ts';
import { startClockSynchronizer } from '../domain/games/service/clock-synchronizer.ts';
import { createAppender } from '../domain/games/store/append-store.ts';
import { createHealthCheck } from '../domain/games/store/health-check-store.ts';
import { GameBroadcaster } from '../domain/games/subscriptions/game-broadcaster.ts';
import { type GameTopics, startGameReplication } from '../domain/games/subscriptions/game-topics.ts';
import { PresenceTracker } from '../domain/games/subscriptions/presence-tracker.ts';
import { SubscriptionRegistry } from '../domain/games/subscriptions/subscription-registry.ts';
import { NotificationService } from '../domain/notifications/notification-service.ts';
import { PlayerChannel } from '../domain/players/player-channel.ts';
import type { PlayerService } from '../domain/players/player-service.ts';
import { isPlayerDeleted } from '../domain/players/player-store.ts';
import type { Feature } from '../features/feature.ts';
import { queuePushes } from '../features/push/index.ts';
import type { Installation } from '../platform/config/installation.ts';
import type { Settings } from '../platform/config/settings.ts';
import type { Database } from '../platform/db/database.ts';
import { Api } from '../platform/http/api.ts';
import { createHttpServer } from '../platform/http/http-server.ts';
import { trackOpenConnections } from '../platform/http/open-connections.ts';
import { registerOpenApi } from '../platform/http/openapi.ts';
import { compileProxyTrust } from '../platform/http/request-source.ts';
import { enforceRoutePolicies, type PlayerLookup } from '../platform/http/route-policy.ts';
import { readSessionSecret } from '../platform/http/session-cookie.ts';
import { registerStaticFiles } from '../platform/http/static-files.ts';
import { PubSub } from '../platform/pubsub/pubsub.ts';
import { LimitFactory } from '../platform/rate-limit/limit-factory.ts';
import { createCapacityCheck } from '../platform/rate-limit/load-shedding.ts';
import { RequestPacer } from '../platform/rate-limit/request-pacer.ts';
import { TaskScheduler } from '../platform/scheduler/task-scheduler.ts';
import { startSlowReaderCheck } from '../platform/sockets/slow-readers.ts';
import { SocketLimiter } from '../platform/sockets/socket-limiter.ts';
import { SocketServer } from '../platform/sockets/socket-server.ts';
import { MINUTE_MS } from '../platform/time/clock.ts';
import type { SteadyClock } from '../platform/time/steady-clock.ts';
import { createDomainServices } from './domain-services.ts';
import { type AppServices, createFeatures } from './features.ts';
import { registerObservability } from './observability.ts';
import { startOperatorInterface } from './operator-interface.ts';

export interface AppOptions {
  readonly settings: Settings;
  readonly installation: Installation;
  readonly database: Database;
  readonly clock: SteadyClock;
  /** Sends the server's only outgoing HTTP requests, to browsers' push services. */
  readonly fetchPushService: typeof fetch;
}

export interface App {
  readonly http: FastifyInstance;
  readonly services: AppServices;
  readonly features: readonly Feature[];
}

/** Builds the server and starts its jobs, without listening. Closing `http` closes everything except the database. */
export async function buildApp(options: AppOptions): Promise<App> {
  const { settings, installation, database } = options;
  const http = await createHttpServer(settings, {
    isDatabaseAvailable: () => database.isAvailable(),
    isPlayerDeleted: (playerId) => isPlayerDeleted(database.prisma, playerId),
  });
  const services = createServices(options, http.log);
  database.postgres?.setWarningLogger(services.logWarning);
  const { scheduler, limits, pacer, hasCapacity, sockets, players } = services;
  const features = createFeatures(services);

  enforceRoutePolicies(http, { limits, pacer, hasCapacity, identifyPlayer: createPlayerLookup(players) });
  await registerOpenApi(http);
  registerObservability(http, services);
  await registerStaticFiles(http, installation.web);
  const api = new Api(http, pacer);
  for (const feature of features) feature.registerRoutes(api);

  await startServices(http, services);
  for (const feature of features) {
    feature.registerEvents?.(sockets);
    feature.startJobs?.(scheduler);
  }
  await startOperatorInterface(http, services);
  return { http, services, features };
}

const createPlayerLookup =
  (players: PlayerService): PlayerLookup =>
  (headers) =>
    players.findPlayerBySecret(readSessionSecret(headers));

function createServices(options: AppOptions, log: FastifyBaseLogger): AppServices {
  const reportError = (error: unknown): void => log.error(error);
  const { settings, installation, database, clock } = options;
  const { now } = clock;
  const scheduler = new TaskScheduler(reportError);
  const limits = new LimitFactory(settings.rateLimits, now);
  const pacer = new RequestPacer(limits);
  const pubsub = new PubSub();

  const domain = createDomainServices({
    database,
    now,
    generatedNamesOnly: settings.generatedNamesOnly,
    onLeaderboardsChanged: () => sockets.io.emit('leaderboard'),
  });
  const { games, players } = domain;
  const sockets: SocketServer = new SocketServer({
    limiter: new SocketLimiter(limits, compileProxyTrust(settings.trustProxy)),
    pacer,
    publicOrigin: settings.publicOrigin,
    identifyPlayer: createPlayerLookup(players),
    reportError,
  });

  const { cache } = games;
  const healthCheck = createHealthCheck(database);
  const appender = createAppender(healthCheck.appendConnection);
  const moveProcessor = new MoveProcessor({ games, appender, limits, now });
  const subscriptions = new SubscriptionRegistry();
  const broadcaster = new GameBroadcaster({ cache, subscriptions, scheduler, now });
  const gameTopics: GameTopics = pubsub.defineTopics('game');
  const { serverId } = pubsub;
  const presence = new PresenceTracker({
    serverId,
    isClustered: settings.redisUrl !== undefined,
    gameTopics,
    cache,
    subscriptions,
    broadcaster,
    scheduler,
    now,
  });
  const hasCapacity = createCapacityCheck({
    getQueuedQueryCount: () => database.pool.waitingCount,
    getMoveQueueUsage: () => moveProcessor.pendingCount / MAX_PENDING_MOVES,
  });
  const solverPool = new SolverPool(installation.solverWorker);
  const playerChannel = new PlayerChannel(pubsub);
  const notifications = new NotificationService({ prisma: database.prisma, now, playerChannel, queuePushes });
  return {
    ...options,
    ...domain,
    now,
    scheduler,
    limits,
    pacer,
    hasCapacity,
    healthCheck,
    pubsub,
    sockets,
    solverPool,
    moveProcessor,
    subscriptions,
    broadcaster,
    presence,
    gameTopics,
    playerChannel,
    notifications,
    logWarning: (message) => log.warn(message),
  };
}

async function startServices(http: FastifyInstance, services: AppServices): Promise<void> {
  const { settings, now, scheduler, limits, pubsub, sockets, solverPool, moveProcessor, players } = services;
  const { logWarning } = services;
  await startClockSynchronizer({
    clock: services.clock,
    prisma: services.database.prisma,
    scheduler,
    logWarning,
  });
  const { redisUrl } = settings;
  if (redisUrl) {
    // Imported on demand, because most servers run without Redis.
    const { openRedisTransport } = await import('../platform/pubsub/redis-transport.ts');
    await pubsub.connect((listener) => openRedisTransport(redisUrl, listener, logWarning));
    startGameReplication(services);
  }
  solverPool.start();
  services.broadcaster.start();
  services.presence.start();
  sockets.attach(http.server);
  services.playerChannel.start(sockets);
  startSlowReaderCheck(scheduler, now, sockets.io);
  scheduler.runEvery(MINUTE_MS, () => limits.clearExpiredWindows());
  http.addHook('onReady', () => players.applyNamesSetting());

  const destroyOpenConnections = trackOpenConnections(http.server);
  http.addHook('preClose', async () => {
    // Stopped first, so that closing the sockets does not clear any player's readiness.
    await scheduler.stop();
    await moveProcessor.close();
    await sockets.close();
    pubsub.close();
    destroyOpenConnections();
  });
  http.addHook('onClose', () => solverPool.close());
}
