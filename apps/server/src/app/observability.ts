import type { FastifyInstance } from 'fastify';
import type { Ack } from '@pyramid/core/protocol';
import { countOpenGames } from '../domain/games/store/game-read-store.ts';
import { getRoutePattern } from '../platform/http/logging.ts';
import { Metrics } from '../platform/metrics/metrics.ts';
import type { AppServices } from './features.ts';

const getOutcome = (ack: Ack): string => (ack.ok ? 'ok' : ack.code);

/** Event logs and metrics. Without METRICS_TOKEN nothing is measured, and /metrics does not exist. */
export function registerObservability(http: FastifyInstance, services: AppServices): void {
  const { logLevel, metricsToken } = services.settings;
  if (logLevel === 'debug')
    services.sockets.on('acknowledged', (event, ack, durationMs) =>
      http.log.debug({ event, outcome: getOutcome(ack), ms: Math.round(durationMs) }, 'Event'),
    );
  if (metricsToken !== undefined) createMetrics(http, services).registerRoute(http, metricsToken);
}

function createMetrics(
  http: FastifyInstance,
  { database, games, moveProcessor, sockets }: AppServices,
): Metrics {
  const metrics = new Metrics();

  const requests = metrics.addHistogram('http_request_seconds', 'Time to respond to an HTTP request.', [
    'method',
    'route',
    'status',
  ]);
  http.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: getRoutePattern(request), status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
    done();
  });

  const events = metrics.addHistogram(
    'socket_event_seconds',
    'Time to acknowledge a socket event. For a move, that includes the commit.',
    ['event', 'outcome'],
  );
  sockets.on('acknowledged', (event, ack, durationMs) =>
    events.observe({ event, outcome: getOutcome(ack) }, durationMs / 1000),
  );

  const endedGames = metrics.addCounter('games_ended_total', 'Games that this server settled.', ['kind']);
  games.on('ended', ({ kind }) => endedGames.inc({ kind }));

  metrics.addGauge('sockets', 'Sockets connected to this server.', () => sockets.io.sockets.sockets.size);
  metrics.addGauge('moves_unanswered', 'Moves that wait for their commit.', () => moveProcessor.pendingCount);
  metrics.addGauge('database_queue', 'Queries that wait for a connection.', () => database.pool.waitingCount);
  metrics.addGauge('database_up', '1 while the database responds.', async () =>
    Number(await database.isAvailable()),
  );
  metrics.addGauge('games_open', 'Games that are not over, on all servers.', () =>
    countOpenGames(database.prisma).catch(() => NaN),
  );
  return metrics;
}
