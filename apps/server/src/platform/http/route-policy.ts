import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { NON_PAGE_PATH, type Player } from '@pyramid/core/protocol';
import { createRequestError } from '../errors/request-error.ts';
import { getAddressKey } from '../rate-limit/address-key.ts';
import type { LimitFactory } from '../rate-limit/limit-factory.ts';
import type { CapacityCheck, Priority } from '../rate-limit/load-shedding.ts';
import type { RateLimiter } from '../rate-limit/rate-limiter.ts';
import type { ReleaseRequest, RequestPacer, RequestSource } from '../rate-limit/request-pacer.ts';
import { readSessionSecret } from './session-cookie.ts';

/** `none` does not read the session cookie. `optional` identifies the player if there is one. `player` requires one. */
export type Authorization = 'none' | 'optional' | 'player';

/** What every route must declare in its `config`. */
export interface RoutePolicy<Auth extends Authorization = Authorization> {
  readonly auth: Auth;
  /**
   * Charged to the request budgets of the address and the player. 0 also exempts the route from load shedding. The
   * time that a request takes and the size of its response are measured, and charged by `RequestPacer`.
   */
  readonly cost: number;
  /** An additional limit on requests to this route from one address. */
  readonly maxPerMinute?: number;
  readonly priority?: Priority;
}

declare module 'fastify' {
  interface FastifyRequest {
    player: Player | null;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into Fastify's interface
  interface FastifyContextConfig extends Partial<RoutePolicy> {}
}

/** For static files and probes. */
export const UNRESTRICTED: RoutePolicy<'none'> = { auth: 'none', cost: 0 };

/** Resolves to the player whose session cookie is in `headers`, or to null. */
export type PlayerLookup = (headers: IncomingHttpHeaders) => Promise<Player | null>;

interface PolicyDependencies {
  readonly limits: LimitFactory;
  readonly pacer: RequestPacer;
  readonly hasCapacity: CapacityCheck;
  readonly identifyPlayer: PlayerLookup;
}

/** Applies each route's policy, and fails the start if a route declares none. Call it before any route is added. */
export function enforceRoutePolicies(
  http: FastifyInstance,
  { limits, pacer, hasCapacity, identifyPlayer }: PolicyDependencies,
): void {
  const addressBudget = limits.createRateLimiter(60_000);
  const playerBudget = limits.createRateLimiter(3000);
  const routeLimiters = new Map<string, RateLimiter>();

  const routes: RouteOptions[] = [];
  http.addHook('onRoute', (route) => void routes.push(route));
  // Checked when ready, because a plugin's own onRoute hook runs after this one and may supply the policy.
  http.addHook('onReady', (done) => {
    const route = routes.find(({ config }) => config?.auth === undefined || config.cost === undefined);
    done(
      route &&
        new Error(`Route ${String(route.method)} ${route.url} must declare config.auth and config.cost.`),
    );
  });

  // These checks precede the session lookup, so that a rejected request makes no query.
  http.addHook('onRequest', (request, _, done) => {
    const { cost, maxPerMinute, priority = 'normal', url, method } = request.routeOptions.config;
    if (cost) {
      const address = getAddressKey(request.ip);
      addressBudget.consumeOrThrow(address, 'address', cost);
      if (maxPerMinute !== undefined)
        routeLimiters
          .getOrInsertComputed(`${String(method)} ${url}`, () => limits.createRateLimiter(maxPerMinute))
          .consumeOrThrow(address, 'route');
      if (!hasCapacity(priority)) throw createRequestError('overloaded');
    }
    done();
  });

  paceRequests(http, pacer);

  http.decorateRequest('player', null);
  // Runs before the body is parsed, so that a missing cookie yields 401 whatever else is wrong.
  http.addHook('preParsing', async (request, reply) => {
    const { auth = 'none', cost } = request.routeOptions.config;
    if (auth === 'none') return;
    // The response depends on the cookie, so no cache may store it.
    reply.header('cache-control', 'no-store');
    request.player = await identifyPlayer(request.headers);
    if (request.player) playerBudget.consumeOrThrow(request.player.id, 'player', cost);
    else if (auth === 'player') throw createRequestError('player-required');
  });
}

/** A class loads thousands of static files with no cookie, so those are limited only by address. */
export function getRequestSource({ ip, url, headers, routeOptions }: FastifyRequest): RequestSource {
  // Pages match the route of the static files too, but their previews query the database.
  const isStaticFile = routeOptions.url === '/*' && NON_PAGE_PATH.test(url.replace(/\?.*/s, ''));
  return { address: getAddressKey(ip), session: isStaticFile ? undefined : readSessionSecret(headers) };
}

/** A request is charged from before its session lookup until its response is serialized. */
function paceRequests(http: FastifyInstance, pacer: RequestPacer): void {
  const releases = new WeakMap<FastifyRequest, ReleaseRequest>();
  http.addHook('onRequest', async (request) => {
    releases.set(request, await pacer.admitRequest(getRequestSource(request)));
    // The client has stopped waiting, so the handler is skipped.
    if (request.socket.destroyed) throw createRequestError('overloaded');
  });
  http.addHook('onSend', (request, _, payload, done) => {
    // The declared length is capped below, because a longer body is rejected unread.
    const bodyBytes = Number(request.headers['content-length'] ?? 0);
    releases.get(request)?.(
      Math.min(bodyBytes, request.routeOptions.bodyLimit) +
        (typeof payload === 'string' ? payload.length : 0),
    );
    done();
  });
}
