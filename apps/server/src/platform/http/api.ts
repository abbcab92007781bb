import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  API_ROUTES,
  type ApiRoute,
  type Player,
  type RouteRequest,
  type RouteResponse,
  type RouteSchemas,
} from '@pyramid/core/protocol';
import type { RequestPacer } from '../rate-limit/request-pacer.ts';
import { type Authorization, getRequestSource, type RoutePolicy } from './route-policy.ts';

interface Caller {
  none: unknown;
  optional: { player: Player | null; viewerId: string | null };
  player: { player: Player; viewerId: string };
}

/** The validated parts of a request, and its caller as the route's `auth` guarantees it. */
type ApiRequest<Route extends ApiRoute, Auth extends Authorization> = RouteRequest<Route> &
  Caller[Auth] & { request: FastifyRequest; reply: FastifyReply };

interface RouteConfig<Auth extends Authorization> extends RoutePolicy<Auth> {
  readonly bodyLimit?: number;
  /** False for a GET whose HEAD would do the same work for no use. */
  readonly exposeHeadRoute?: boolean;
}

/** Validates a response and strips unknown fields. The schema is compiled at first use, which keeps the start fast. */
function compileSerializer({ schema }: { schema: unknown }): (response: unknown) => string {
  let compiledSchema: z.ZodType | undefined;
  return (response) => JSON.stringify((compiledSchema ??= z.compile(schema as z.ZodType)).parse(response));
}

/** Adds the routes of `API_ROUTES` to Fastify, with their schemas. */
export class Api {
  /** For routes outside /api. */
  readonly http: FastifyInstance;
  readonly #pacer: RequestPacer;

  constructor(http: FastifyInstance, pacer: RequestPacer) {
    this.http = http;
    this.#pacer = pacer;
  }

  /** The body of a streamed response. The work for each chunk is charged to the client of `request`. */
  createPacedStream(request: FastifyRequest, chunks: AsyncIterable<string>): Readable {
    return Readable.from(this.#pacer.paceStream(getRequestSource(request), chunks), { objectMode: false });
  }

  addRoute<Route extends ApiRoute, Auth extends Authorization>(
    route: Route,
    { bodyLimit, exposeHeadRoute, ...policy }: RouteConfig<Auth>,
    handler: (request: ApiRequest<Route, Auth>) => RouteResponse<Route> | Promise<RouteResponse<Route>>,
  ): void {
    const [method, path] = route.split(' ') as ['GET' | 'POST', string];
    const schemas: RouteSchemas = API_ROUTES[route];
    this.http.route({
      method,
      url: `/api${path}`,
      config: policy,
      bodyLimit,
      exposeHeadRoute,
      schema: {
        ...(schemas.params && { params: schemas.params }),
        ...(schemas.query && { querystring: schemas.query }),
        ...(schemas.body && { body: schemas.body }),
        ...(schemas.response && { response: { 200: schemas.response } }),
      },
      serializerCompiler: compileSerializer,
      handler(request, reply) {
        const { params, query, body, player } = request;
        const apiRequest = { params, query, body, player, viewerId: player?.id ?? null, request, reply };
        return handler(apiRequest as ApiRequest<Route, Auth>);
      },
    });
  }
}
