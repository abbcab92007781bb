import type { Feature } from '../feature.ts';
import { startInboxJobs } from './jobs.ts';
import { registerInboxRoutes } from './routes.ts';
import { InboxService, type InboxServiceDependencies } from './service.ts';

/** A player's view of their notifications. Other features create them through `NotificationService`. */
export function createInboxFeature(deps: InboxServiceDependencies): Feature {
  const { notifications } = deps;
  const service = new InboxService(deps);
  return {
    playerData: {
      tables: ['notifications'],
      retentionFilters: [],
      exportData: async (playerId) => ({ notifications: await notifications.listNotifications(playerId) }),
      deleteData: (playerId) =>
        notifications.withdrawNotifications({ OR: [{ playerId }, { actorId: playerId }] }),
    },
    registerRoutes: (api) => registerInboxRoutes(api, service),
    startJobs: (scheduler) => startInboxJobs(scheduler, deps),
  };
}
