import type { Feature } from '../feature.ts';
import { registerSoloResultRoutes } from './routes.ts';
import { SoloResultService, type SoloResultServiceDependencies } from './service.ts';

/** A private copy of each player's solo results, which their devices merge with their own. */
export function createSoloResultsFeature(deps: SoloResultServiceDependencies): Feature {
  const service = new SoloResultService(deps);
  return {
    playerData: {
      tables: ['solo_results'],
      retentionFilters: [{ soloResults: { some: {} } }],
      isTransferable: true,
      exportData: (playerId) => Promise.resolve({ soloResults: service.streamResults(playerId) }),
      deleteData: (playerId) => service.deleteResults(playerId),
    },
    registerRoutes: (api) => registerSoloResultRoutes(api, service),
  };
}
