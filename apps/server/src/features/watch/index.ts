import type { Feature } from '../feature.ts';
import { registerWatchRoutes } from './routes.ts';
import { type WatchDependencies, WatchService } from './service.ts';
import { TvService } from './tv-service.ts';

/** The lists of live games and replays, and the TV. */
export function createWatchFeature(deps: WatchDependencies): Feature {
  const service = new WatchService(deps);
  return { registerRoutes: (api) => registerWatchRoutes(api, service, new TvService(deps)) };
}
