// Logs are lines of JSON on standard error. The serializers here list the fields that may appear.
import {
  type FastifyBaseLogger,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
  LogController,
} from 'fastify';
import type { Settings } from '../config/settings.ts';
import { getErrorMessage } from '../errors/user-error.ts';
import { LogThrottle } from './log-throttle.ts';

const WARN = 40;
const MAX_CAUSES = 3;

/** Such as /api/games/:id. The URL itself is never logged, because it may be an invite. */
export const getRoutePattern = (request: FastifyRequest): string => request.routeOptions.url ?? 'other';

/** Removes the credentials from URLs, and the query arguments from Prisma's error messages. */
const redactSecrets = (text: string): string =>
  text.replace(/:\/\/[^\s/]*@/g, '://').replace(/^\{$.*^\}$/ms, '{…}');

/** Omits the error's other fields, in which libraries keep rows, arguments and connection settings. */
function serializeError(error: unknown, depth = 0): { type: string; message: string; stack: string } {
  if (!(error instanceof Error))
    return { type: typeof error, message: redactSecrets(getErrorMessage(error)), stack: '' };
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: error.name,
    message: redactSecrets(getErrorMessage(error)),
    stack: redactSecrets(error.stack ?? ''),
    ...('code' in error && { code: String(error.code) }),
    ...(cause instanceof Error && depth < MAX_CAUSES && { cause: serializeError(cause, depth + 1) }),
  };
}

/** Overrides the log lines of Fastify that would include a URL. */
class RequestLogController extends LogController {
  constructor() {
    super({ disableRequestLogging: true });
  }

  override requestCompleted(err: Error | null | undefined, req: FastifyRequest, reply: FastifyReply): void {
    if (err) req.log.error({ req, err }, 'Could not send a response');
    else req.log.info({ req, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'Request');
  }

  override replyAlreadySent(_: unknown, req: FastifyRequest): void {
    req.log.warn({ req }, 'A response was sent twice');
  }

  override headersAlreadySent(error: unknown, req: FastifyRequest): void {
    this.replyAlreadySent(error, req);
  }
}

export function createLoggingOptions(
  logLevel: Settings['logLevel'],
): Pick<FastifyServerOptions, 'logger' | 'logController'> {
  const throttle = new LogThrottle();
  return {
    logController: new RequestLogController(),
    logger: {
      level: logLevel,
      stream: process.stderr,
      base: null,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        req: (request) => ({ method: request.method, route: getRoutePattern(request) }),
        err: (error) => serializeError(error),
      },
      hooks: {
        logMethod(args, method, level) {
          if (level < WARN) method.apply(this, args);
          else logThrottled(method.bind(this), args, throttle);
        },
      },
    },
  };
}

/** `args` are pino's: a message, an error, or fields with or without a message. */
function logThrottled(
  log: FastifyBaseLogger['error'],
  args: readonly unknown[],
  throttle: LogThrottle,
): void {
  const [first] = args;
  const fields: { err?: unknown } =
    first instanceof Error ? { err: first } : typeof first === 'object' ? { ...first } : {};
  const text = args.find((arg) => typeof arg === 'string') ?? getErrorMessage(fields.err ?? first);
  const message = redactSecrets(text).trim();
  if (throttle.shouldLog(message, (count, repeated) => log({ repeats: count }, repeated)))
    log(fields, message);
}
