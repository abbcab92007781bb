import type { IncomingHttpHeaders } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import type { Settings } from '../config/settings.ts';

export type ProxyTrust = (address: string, hop: number) => boolean;

/** TRUST_PROXY=on trusts only the nearest hop, because the client controls the rest of X-Forwarded-For. */
export const compileProxyTrust = (trustProxy: Settings['trustProxy']): ProxyTrust =>
  typeof trustProxy === 'boolean' ? (_, hop) => trustProxy && hop === 0 : proxyAddr.compile(trustProxy);

/** Whether a page of another site sent the request. A script sends no Origin header, and has no victim's cookie. */
export function isForeignOrigin(
  { origin, host }: IncomingHttpHeaders,
  publicOrigin: string | undefined,
): boolean {
  if (origin === undefined || origin === publicOrigin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
}
