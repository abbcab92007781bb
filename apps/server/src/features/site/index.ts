import type { Feature } from '../feature.ts';
import { registerSiteRoutes, type SiteDependencies } from './routes.ts';

/** The health check, and the origin for invite links. */
export const createSiteFeature = (deps: SiteDependencies): Feature => ({
  registerRoutes: (api) => registerSiteRoutes(api, deps),
});
