import type { Feature } from '../feature.ts';
import { type PageOptions, registerPageRoutes } from './routes.ts';
import { PreviewService, type PreviewServiceDependencies } from './service.ts';

/** Serves each page with the tags from which chat apps build a link preview. */
export function createPreviewsFeature(deps: PreviewServiceDependencies & PageOptions): Feature {
  const service = new PreviewService(deps);
  return { registerRoutes: (api) => registerPageRoutes(api, service, deps) };
}
