import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { createErrorDetail, type ErrorBody, type ErrorCode, type ErrorDetail } from '@pyramid/core/protocol';
import { isTransientError } from '../db/database.ts';
import { RequestError } from '../errors/request-error.ts';

const STATUS_BY_CODE: Record<ErrorCode, number> = {
  'bad-request': 400,
  unauthenticated: 401,
  forbidden: 403,
  'foreign-origin': 403,
  'not-seated': 403,
  'not-host': 403,
  'not-found': 404,
  'not-waiting': 409,
  'not-playing': 409,
  'not-over': 409,
  'not-ready': 409,
  full: 409,
  'name-taken': 409,
  illegal: 409,
  'out-of-sync': 409,
  'too-large': 413,
  'too-many': 429,
  internal: 500,
  retry: 503,
};

type ErrorHandler = (
  error: FastifyError | RequestError,
  request: FastifyRequest,
  reply: FastifyReply,
) => Promise<void>;

export interface ErrorHandlerDependencies {
  readonly isDatabaseAvailable: () => Promise<boolean>;
  readonly isPlayerDeleted: (playerId: string) => Promise<boolean>;
}

/** Converts every application or Fastify error to an `ErrorBody`. */
export function createErrorHandler({
  isDatabaseAvailable,
  isPlayerDeleted,
}: ErrorHandlerDependencies): ErrorHandler {
  async function describeServerError(error: FastifyError, request: FastifyRequest): Promise<ErrorDetail> {
    // An account's deletion removes rows that its concurrent requests expect, so those requests can fail in any query.
    if (
      request.player &&
      !isTransientError(error) &&
      (await isPlayerDeleted(request.player.id).catch(() => false))
    )
      return createErrorDetail('player-required');
    request.log.error(error);
    const isBug = !isTransientError(error) && (await isDatabaseAvailable());
    return createErrorDetail(isBug ? 'internal' : 'unavailable');
  }

  return async (error, request, reply) => {
    const detail =
      error instanceof RequestError
        ? error.detail
        : (describeClientError(error) ?? (await describeServerError(error, request)));
    await reply.status(STATUS_BY_CODE[detail.code]).send({ error: detail } satisfies ErrorBody);
  };
}

function describeClientError({ statusCode = 500, message }: FastifyError): ErrorDetail | undefined {
  if (statusCode >= 500) return undefined;
  if (statusCode === STATUS_BY_CODE['too-large']) return createErrorDetail('body-too-large');
  if (statusCode === STATUS_BY_CODE['not-found']) return createErrorDetail('unknown-path');
  return createErrorDetail('malformed-request', { detail: message });
}

/** Responds to bytes that Node could not parse as HTTP, which reach no route. */
export function rejectMalformedHttp(error: Error, socket: Socket): void {
  const body = JSON.stringify({ error: createErrorDetail('malformed-request', { detail: error.message }) });
  const head = `HTTP/1.1 400 Bad Request\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  if (socket.writable) socket.write(`${head}\r\nConnection: close\r\n\r\n${body}`);
  socket.destroySoon();
}
