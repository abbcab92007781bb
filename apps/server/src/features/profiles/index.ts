import type { Feature } from '../feature.ts';
import { registerProfileRoutes } from './routes.ts';
import { ProfileService, type ProfileServiceDependencies } from './service.ts';

/** A player's public record. */
export function createProfilesFeature(deps: ProfileServiceDependencies): Feature {
  const service = new ProfileService(deps);
  return { registerRoutes: (api) => registerProfileRoutes(api, service) };
}
