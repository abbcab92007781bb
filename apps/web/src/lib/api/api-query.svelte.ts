import type { ApiRoute, RouteResponse } from '@pyramid/core/protocol';
import {
  createQuery,
  type CreateQueryResult,
  focusManager,
  QueryClient,
  type QueryFilters,
} from '@tanstack/svelte-query';
import { on } from 'svelte/events';
import { type ApiError, sendRequest } from './client.ts';
import type { ApiRequest } from './request.ts';

export type QueryRoute = Extract<ApiRoute, `GET ${string}`>;

const RETRY_INTERVAL_MS = 3000;

const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Responses carry the server's time and trigger redirects, so none outlives its last observer.
      gcTime: 0,
      // `navigator.onLine` is false while a server on the same device is still reachable.
      networkMode: 'always',
      // `refetchInterval` retries instead, so that the first failure is displayed at once.
      retry: false,
    },
  },
});
// Reads `document.hidden`, as the rest of the app does, instead of the default `visibilityState`.
focusManager.setEventListener((setFocused) =>
  on(document, 'visibilitychange', () => setFocused(!document.hidden)),
);
queryClient.mount();

/** The first element of every query key. `clearQueryCache` increments it. */
let cacheGeneration = $state(0);

/** Discards all cached, displayed and in-flight responses, and refetches the mounted queries. */
export function clearQueryCache(): void {
  cacheGeneration += 1;
  queryClient.clear();
}

/**
 * Waits for in-flight fetches before refetching, since their responses may predate the change. Cancelling
 * them instead would starve a slow query under frequent pushes.
 */
async function refetchMatching(filters: QueryFilters): Promise<void> {
  const options = { cancelRefetch: false };
  await queryClient.refetchQueries({ ...filters, fetchStatus: 'fetching' }, options);
  await queryClient.invalidateQueries(filters, options);
}

/** Refetches the mounted queries of `routes`, or all mounted queries if `routes` is empty. */
export const invalidateQueries = (...routes: QueryRoute[]): Promise<void> =>
  refetchMatching({
    predicate: ({ queryKey }) => routes.length === 0 || routes.some((route) => route === queryKey[1]),
  });

interface ApiQueryOptions<Data> {
  /**
   * The polling interval: a constant, a function of the data, or a reactive getter. Polling pauses while the
   * page is hidden, and stops after a not-found error.
   */
  readonly refetchIntervalMs?: number | ((data: Data | undefined) => number | undefined);
}

/** The cached response to a reactive GET request. Construct it during component initialization. */
export class ApiQuery<Route extends QueryRoute> {
  readonly #getRequest: () => ApiRequest<Route>;
  readonly #result: CreateQueryResult<RouteResponse<Route>, ApiError>;
  #lastError: ApiError | undefined;

  /** TanStack Query clears `error` while it refetches a query without data. This one stays until the refetch ends. */
  readonly error = $derived.by(() => {
    const { error, errorUpdateCount, dataUpdatedAt } = this.#result;
    const isRetrying = errorUpdateCount > 0 && dataUpdatedAt === 0;
    this.#lastError = error ?? (isRetrying ? this.#lastError : undefined);
    return this.#lastError;
  });

  /**
   * While a changed request loads, this is the previous request's data. If it fails, this is undefined.
   * A failed refetch of the same request keeps its data.
   */
  readonly data = $derived.by(() =>
    this.error && this.#result.isPlaceholderData ? undefined : this.#result.data,
  );

  readonly isNotFound = $derived(this.error?.isNotFound ?? false);

  constructor(getRequest: () => ApiRequest<Route>, options: ApiQueryOptions<RouteResponse<Route>> = {}) {
    this.#getRequest = getRequest;
    this.#result = createQuery<RouteResponse<Route>, ApiError>(
      () => {
        const request = getRequest();
        const generation = cacheGeneration;
        const { refetchIntervalMs } = options;
        return {
          queryKey: this.#getQueryKey(),
          queryFn: () => sendRequest(request),
          placeholderData: (data, previousQuery) =>
            previousQuery?.queryKey[0] === generation ? data : undefined,
          refetchInterval: ({ state: { data, error } }) => {
            if (error?.isTransient) return RETRY_INTERVAL_MS;
            if (error?.isNotFound) return false;
            return typeof refetchIntervalMs === 'function' ? refetchIntervalMs(data) : refetchIntervalMs;
          },
        };
      },
      () => queryClient,
    );
  }

  readonly refetch = (): Promise<void> => refetchMatching({ queryKey: this.#getQueryKey() });

  /** Stores a mutation's response, then refetches because an older response may be in flight. */
  setData(data: RouteResponse<Route>): void {
    queryClient.setQueryData(this.#getQueryKey(), data as unknown);
    void this.refetch();
  }

  #getQueryKey(): [generation: number, route: Route, url: string] {
    const { route, url } = this.#getRequest();
    return [cacheGeneration, route, url];
  }
}
