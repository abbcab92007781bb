import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyInstance } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { describeValidationError } from '@pyramid/core/protocol';
import type { Settings } from '../config/settings.ts';
import { createRequestError, RequestError } from '../errors/request-error.ts';
import { CONTENT_SECURITY_POLICY } from './content-security-policy.ts';
import { createErrorHandler, type ErrorHandlerDependencies, rejectMalformedHttp } from './error-handler.ts';
import { createLoggingOptions } from './logging.ts';
import { compileProxyTrust, isForeignOrigin } from './request-source.ts';

const MAX_BODY_BYTES = 16 * 1024;

/** Creates Fastify with the behaviour that all routes share, and no routes. */
export async function createHttpServer(
  { logLevel, trustProxy, publicOrigin }: Pick<Settings, 'logLevel' | 'trustProxy' | 'publicOrigin'>,
  errorHandlerDeps: ErrorHandlerDependencies,
): Promise<FastifyInstance> {
  const handleError = createErrorHandler(errorHandlerDeps);
  const http = Fastify({
    ...createLoggingOptions(logLevel),
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: compileProxyTrust(trustProxy),
    // Fastify's own 503 would lack an error code.
    return503OnClosing: false,
    frameworkErrors: (error, request, reply) => void handleError(error, request, reply),
    clientErrorHandler: rejectMalformedHttp,
  });
  http.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    const { data, error } = schema.safeParse(input);
    return error ? { error: new RequestError(describeValidationError(error)) } : { value: data };
  });
  http.setSerializerCompiler(serializerCompiler);
  http.setErrorHandler(handleError);

  // Over plain http, as on a home network, browsers reject these headers or break the page by obeying them.
  const isHttps = publicOrigin?.startsWith('https:') ?? false;
  await http.register(helmet, {
    contentSecurityPolicy: CONTENT_SECURITY_POLICY,
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
    referrerPolicy: { policy: 'same-origin' },
  });
  await http.register(cookie, { parseOptions: { secure: isHttps || 'auto' } });

  http.addHook('onRequest', (request, _, done) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (isRead || !isForeignOrigin(request.headers, publicOrigin)) done();
    else done(createRequestError('foreign-origin'));
  });
  http.addHook('preValidation', (request, _, done) => {
    if (request.body === undefined) request.body = {};
    done();
  });
  return http;
}
