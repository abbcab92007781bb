import { invalidateQueries, type QueryRoute } from '../../lib/api/api-query.svelte.ts';
import { connection } from '../session/connection.svelte.ts';

/** The polling interval of a subscribed query. It covers a lost push, and a day that closes. */
export const LEADERBOARD_REFETCH_INTERVAL_MS = 60_000;

interface SubscriptionOptions {
  /** The queries to refetch after each change. */
  readonly routes: QueryRoute[];
  /** Changes within this time cause a single refetch. */
  readonly delayMs?: number;
}

/**
 * Refetches queries whenever the leaderboard that `getTarget` returns changes. Call it during component
 * initialization. A socket subscribes to one leaderboard at a time.
 */
export function subscribeToLeaderboard(
  getTarget: () => { variant: string; day: string | undefined },
  { routes, delayMs = 0 }: SubscriptionOptions,
): void {
  const { variant, day } = $derived(getTarget());
  $effect(() => {
    if (connection.status !== 'online' || !day) return undefined;
    const { socket } = connection;
    let timer: number | undefined;
    const scheduleRefetch = () => {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        void invalidateQueries(...routes);
      }, delayMs);
    };
    // The acknowledgement refetches too, for changes made before the subscription began.
    socket.emit('watchLeaderboard', { variant, day }, scheduleRefetch);
    socket.on('leaderboard', scheduleRefetch);
    return () => {
      clearTimeout(timer);
      socket.off('leaderboard', scheduleRefetch);
    };
  });
}
