import type { PlayerChannel } from '../../domain/players/player-channel.ts';
import type { PlayerDataHandler } from '../../domain/players/player-data.ts';
import type { Feature } from '../feature.ts';
import { type AccountJobDependencies, startAccountJobs } from './jobs.ts';
import { findPlayerExport } from './queries.ts';
import { registerAccountRoutes } from './routes.ts';
import { AccountService, type AccountServiceDependencies } from './service.ts';
import { type SignInDependencies, SignInService } from './sign-in-service.ts';

interface AccountsDependencies
  extends
    Omit<AccountServiceDependencies & SignInDependencies, 'playerData' | 'onSignedOut'>,
    AccountJobDependencies {
  readonly playerChannel: PlayerChannel;
  /** The handlers of all other features, in the order in which their hooks run. */
  readonly otherPlayerData: readonly PlayerDataHandler[];
}

/** Players, their sessions and sign-in, and the export, deletion and expiry of all their data. */
export function createAccountsFeature(deps: AccountsDependencies): Feature {
  const { prisma, playerChannel, players, otherPlayerData } = deps;
  const ownPlayerData: PlayerDataHandler = {
    // Sessions are exported as the account's devices. Both tables are emptied when the player is marked as deleted.
    tables: ['names', 'sessions'],
    retentionFilters: [],
    exportData: (playerId) => findPlayerExport(prisma, playerId),
  };
  const serviceDeps = {
    ...deps,
    playerData: [ownPlayerData, ...otherPlayerData],
    onSignedOut: (playerId: string) => playerChannel.disconnectPlayer(playerId),
  };
  const service = new AccountService(serviceDeps);
  return {
    playerData: ownPlayerData,
    registerRoutes: (api) => registerAccountRoutes(api, players, service, new SignInService(serviceDeps)),
    startJobs: (scheduler) => startAccountJobs(scheduler, service, deps),
  };
}
