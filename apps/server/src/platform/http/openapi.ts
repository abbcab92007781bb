import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import manifest from '../../../../../package.json' with { type: 'json' };
import { errorBodySchema } from '@pyramid/core/protocol';
import { UNRESTRICTED } from './route-policy.ts';
import { SESSION_COOKIE } from './session-cookie.ts';

/** Documents every route under /api that is added after this call, from its schemas and policy. */
export async function registerOpenApi(http: FastifyInstance): Promise<void> {
  await http.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Pyramid Race',
        version: manifest.version,
        description: 'POST /api/players sets the cookie. Moves use socket.io: see docs/developers/api.md.',
      },
      components: { securitySchemes: { player: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE } } },
    },
    transform(document) {
      const { url, route } = document;
      // A route may have no schema, although the library's types say otherwise.
      const schema = document.schema as { response?: object } | undefined;
      const needsPlayer = route.config?.auth === 'player';
      return jsonSchemaTransform({
        ...document,
        schema: {
          ...schema,
          hide: !url.startsWith('/api/'),
          tags: url.split('/').slice(2, 3),
          security: needsPlayer ? [{ player: [] }] : [{}, { player: [] }],
          response: {
            ...schema?.response,
            default: errorBodySchema.describe('An error'),
          },
        },
      });
    },
  });
  let json: string | undefined;
  http.get('/api/openapi.json', { config: UNRESTRICTED }, (_, reply) =>
    reply.type('application/json').send((json ??= JSON.stringify(http.swagger()))),
  );
}
