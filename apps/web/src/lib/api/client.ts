import type { ApiRoute, ErrorCode, ErrorReason, RouteResponse } from '@pyramid/core/protocol';
import { toFields } from '../storage/storage.ts';
import type { ClientErrorReason } from './error-messages.ts';
import { type ApiRequest, buildRequest, type InputArguments } from './request.ts';

/** A failed request. `message` is for logs; `formatError` returns the text for players. */
export class ApiError extends Error {
  readonly code: ErrorCode | 'unreachable';
  readonly reason: ErrorReason | ClientErrorReason;
  readonly params: object;

  constructor(code: ApiError['code'], reason: ApiError['reason'], params: object = {}) {
    super(`API request failed with code=${code}, reason=${reason}.`);
    this.code = code;
    this.reason = reason;
    this.params = params;
  }

  /** Whether the same request may succeed after a short delay. */
  get isTransient(): boolean {
    return this.code === 'unreachable' || this.code === 'retry';
  }

  /** Includes `bad-request`, which the server returns for a malformed id in a truncated link. */
  get isNotFound(): boolean {
    return this.code === 'not-found' || this.code === 'bad-request';
  }
}

const REQUEST_TIMEOUT_MS = 15_000;
/** Browsers reject `keepalive` bodies over 64 KiB, which the log of a long solo game exceeds. */
const MAX_KEEPALIVE_LENGTH = 16_000;

function buildRequestInit({ route, body = {} }: ApiRequest): RequestInit {
  if (route.startsWith('GET')) return {};
  const json = JSON.stringify(body);
  return {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: json,
    // keepalive completes the request while the page unloads, as when a hidden lobby sends ready=false.
    keepalive: json.length <= MAX_KEEPALIVE_LENGTH,
  };
}

/** `body` may come from a proxy, and then has any shape. */
function parseErrorBody(body: unknown): ApiError {
  const { code, reason, params } = toFields(toFields(body).error);
  return typeof code === 'string' && typeof reason === 'string'
    ? new ApiError(code as ErrorCode, reason as ErrorReason, toFields(params))
    : new ApiError('unreachable', 'unexpected-response');
}

/** Rejects only with an `ApiError`. */
export async function sendRequest<Route extends ApiRoute>(
  request: ApiRequest<Route>,
): Promise<RouteResponse<Route>> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(request.url, {
      ...buildRequestInit(request),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    // Throws for the HTML error page of a proxy whose upstream is down.
    body = await response.json();
  } catch {
    throw new ApiError('unreachable', 'unreachable');
  }
  if (!response.ok) throw parseErrorBody(body);
  return body as RouteResponse<Route>;
}

export const callApi = <Route extends ApiRoute>(
  route: Route,
  ...input: InputArguments<NoInfer<Route>>
): Promise<RouteResponse<Route>> => sendRequest(buildRequest<Route>(route, ...input));
