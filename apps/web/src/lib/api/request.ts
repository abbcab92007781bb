import type { ApiRoute, RouteInput } from '@pyramid/core/protocol';

/** A request whose parts have been checked against the schemas of `Route`. */
export interface ApiRequest<Route extends ApiRoute = ApiRoute> {
  readonly route: Route;
  /** The path and the query string. */
  readonly url: string;
  readonly body?: object;
}

type RequestPart = 'params' | 'query' | 'body';

/** The parts of `Input` that have a required field. */
type RequiredPart<Input> = {
  [Part in keyof Input]: Partial<Input[Part]> extends Input[Part] ? never : Part;
}[keyof Input];

type RequestInput<Input> = Partial<Input> &
  Pick<Input, RequiredPart<Input>> &
  Partial<Record<Exclude<RequestPart, keyof Input>, never>>;

/** The arguments that follow `route`. `input` is optional unless one of its parts has a required field. */
export type InputArguments<Route extends ApiRoute> = [RequiredPart<RouteInput<Route>>] extends [never]
  ? [input?: RequestInput<RouteInput<Route>>]
  : [input: RequestInput<RouteInput<Route>>];

interface UncheckedInput {
  readonly params?: Record<string, string>;
  readonly query?: Record<string, string | number | undefined>;
  readonly body?: object;
}

export function buildRequest<Route extends ApiRoute>(
  route: Route,
  ...[input]: InputArguments<NoInfer<Route>>
): ApiRequest<Route> {
  const { params = {}, query = {}, body } = (input ?? {}) as UncheckedInput;
  const path = route
    .replace(/^\w+ /, '/api')
    .replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  ).toString();
  return { route, url: search ? `${path}?${search}` : path, body };
}
