import type { Feature } from '../feature.ts';
import { PushDispatcher, type PushDispatcherDependencies } from './dispatcher.ts';
import { registerPushEvents } from './events.ts';
import { type PushJobDependencies, startPushJobs } from './jobs.ts';
import { registerPushRoutes } from './routes.ts';
import { PushService, type PushServiceDependencies } from './service.ts';

export { queuePushes } from './delivery-queries.ts';

/** Web push: each session's subscription, and the queue of pushes to deliver. */
export function createPushFeature(
  deps: PushServiceDependencies & PushDispatcherDependencies & PushJobDependencies,
): Feature {
  const service = new PushService(deps);
  return {
    playerData: {
      // A subscription is deleted with its session, and its deliveries with it.
      tables: ['push_subscriptions'],
      retentionFilters: [],
      exportData: (playerId) => service.exportSubscriptions(playerId),
    },
    registerRoutes: (api) => registerPushRoutes(api, service),
    registerEvents: (sockets) => registerPushEvents(sockets, deps.prisma),
    startJobs: (scheduler) => startPushJobs(scheduler, service, new PushDispatcher(deps), deps),
  };
}
