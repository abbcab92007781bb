import type { Feature } from '../feature.ts';
import { type FriendEventDependencies, registerFriendEvents } from './events.ts';
import { deleteGhostRecipient } from './ghost-queries.ts';
import { GhostService, type GhostServiceDependencies } from './ghost-service.ts';
import { deletePlayerInvitations, listPlayerInvitations } from './invitation-queries.ts';
import { InvitationService } from './invitation-service.ts';
import { startFriendJobs } from './jobs.ts';
import { FriendListService } from './list-service.ts';
import { deletePlayerConnections } from './presence-queries.ts';
import { PresenceService } from './presence-service.ts';
import { RecipientPolicy } from './recipient-policy.ts';
import { registerFriendRoutes } from './routes.ts';
import { FriendService, type FriendServiceDependencies } from './service.ts';

export type { InvitationService } from './invitation-service.ts';
export type { FriendService } from './service.ts';

type FriendsFeatureDependencies = FriendServiceDependencies &
  FriendEventDependencies &
  Omit<GhostServiceDependencies, 'recipientPolicy'>;

/** Friends, blocks and presence, and the invitations and ghosts that players send each other. */
export function createFriendsFeature(
  deps: FriendsFeatureDependencies,
): Feature & { service: FriendService; invitations: InvitationService } {
  const { prisma } = deps;
  const recipientPolicy = new RecipientPolicy(deps);
  const presence = new PresenceService(deps);
  const friends = new FriendService(deps);
  const services = {
    friends,
    presence,
    lists: new FriendListService({ ...deps, presence }),
    invitations: new InvitationService({ ...deps, recipientPolicy }),
    ghosts: new GhostService({ ...deps, recipientPolicy }),
  };
  return {
    service: friends,
    invitations: services.invitations,
    playerData: {
      tables: ['friendships', 'blocks', 'friend_settings', 'connections', 'invitations', 'ghost_recipients'],
      retentionFilters: [{ friendships: { some: { accepted: true } } }],
      exportData: async (playerId) => ({
        ...(await friends.exportFriends(playerId)),
        invitations: await listPlayerInvitations(prisma, playerId),
      }),
      deleteData: async (playerId) => {
        await deletePlayerConnections(prisma, playerId);
        await deletePlayerInvitations(prisma, playerId);
        await deleteGhostRecipient(prisma, playerId);
        await friends.deleteData(playerId);
      },
    },
    registerRoutes: (api) => registerFriendRoutes(api, services),
    registerEvents: () => registerFriendEvents(services, deps),
    startJobs: (scheduler) => startFriendJobs(scheduler, services, deps),
  };
}
