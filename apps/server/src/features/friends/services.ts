import type { GhostService } from './ghost-service.ts';
import type { InvitationService } from './invitation-service.ts';
import type { FriendListService } from './list-service.ts';
import type { PresenceService } from './presence-service.ts';
import type { FriendService } from './service.ts';

/** The services that this feature's routes, events and jobs call. */
export interface FriendServices {
  readonly friends: FriendService;
  readonly lists: FriendListService;
  readonly presence: PresenceService;
  readonly invitations: InvitationService;
  readonly ghosts: GhostService;
}
