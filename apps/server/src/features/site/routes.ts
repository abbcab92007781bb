import type { AddressInfo } from 'node:net';
import { createRequestError } from '../../platform/errors/request-error.ts';
import { getNetworkOrigins, isLoopback } from '../../platform/http/addresses.ts';
import type { Api } from '../../platform/http/api.ts';
import { UNRESTRICTED } from '../../platform/http/route-policy.ts';

export interface SiteDependencies {
  readonly publicOrigin: string | undefined;
  readonly isHealthy: () => Promise<boolean>;
}

export function registerSiteRoutes(api: Api, { publicOrigin, isHealthy }: SiteDependencies): void {
  api.http.get('/healthz', { config: UNRESTRICTED }, async () => {
    if (!(await isHealthy())) throw createRequestError('unavailable');
    return { ok: true };
  });

  api.addRoute('GET /site', UNRESTRICTED, ({ request }) => {
    // A host who plays at localhost needs another address for invites. No other client is told that address.
    const isLocal = isLoopback(request.ip) && !request.headers['x-forwarded-for'];
    const [networkOrigin] = isLocal ? getNetworkOrigins(api.http.server.address() as AddressInfo) : [];
    return { sharedOrigin: publicOrigin ?? networkOrigin ?? null };
  });
}
