import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { UNRESTRICTED } from './route-policy.ts';

/** Serves the built web app. */
export async function registerStaticFiles(http: FastifyInstance, webDirectory: URL): Promise<void> {
  await http.register(async (scope) => {
    // The plugin has no option for the config of the route that it adds.
    scope.addHook('onRoute', (route) => void (route.config = { ...route.config, ...UNRESTRICTED }));
    await scope.register(fastifyStatic, {
      root: fileURLToPath(webDirectory),
      preCompressed: true,
      suppressWarning: true,
      setHeaders(reply, path) {
        // Built assets have a content hash in their names.
        const isHashed = /[/\\]assets[/\\][^/\\]+$/.test(path);
        reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
        // Browser-based chat apps embed the preview image in their own pages.
        if (/[/\\]previews[/\\][^/\\]+$/.test(path))
          reply.header('cross-origin-resource-policy', 'cross-origin');
      },
    });
  });
}
