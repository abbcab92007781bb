import { countMoves } from '../../domain/games/model/encoding.ts';
import type { Game } from '../../domain/games/model/game.ts';
import { advanceScripts, hasScripts } from '../../domain/games/model/scripts.ts';
import { getNextDelayMs } from '../../domain/games/model/settlement.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { recordDealViews } from '../../domain/games/store/deal-view-store.ts';
import type { SubscriptionRegistry } from '../../domain/games/subscriptions/subscription-registry.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { findNewerRevisions, listDueGameIds, VERSION_WEIGHT } from './queries.ts';
import type { WatchQuota } from './watch-quota.ts';

export interface PlayJobDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly subscriptions: SubscriptionRegistry;
}

const SETTLE_PAGE_SIZE = 100;
const RECONCILE_PAGE_SIZE = 500;

export function startPlayJobs(
  scheduler: TaskScheduler,
  watchQuota: WatchQuota,
  deps: PlayJobDependencies,
): void {
  const { prisma, now, games, subscriptions } = deps;
  scheduler.runEvery(500, () => settleDueGames(deps));
  scheduler.runEvery(1000, () => reconcileWatchedGames(deps));
  scheduler.runEvery(10_000, () => games.cache.evictIdleGames());
  scheduler.runEvery(10_000, () => watchQuota.recountGames());
  subscriptions.on('watchStarted', (gameId) => games.cache.pinGame(gameId));
  subscriptions.on('watchEnded', (gameId) => games.cache.unpinGame(gameId));
  startScriptPlayback(scheduler, deps);

  games.cache.on('changed', (game, previous) => {
    const { id, phase, startsAt } = game;
    // The stored deadline also starts the race and each delayed run, but up to half a second late.
    const delayMs = phase === 'countdown' ? 0 : getNextDelayMs(game);
    if (startsAt && delayMs < Infinity)
      scheduler.runAfter(Math.max(0, startsAt + delayMs - now()) + 1, () => games.readGame(id));
    // Viewers who subscribed in the lobby are shown the cards only now.
    if (previous?.phase === 'waiting' || previous?.phase === 'countdown')
      scheduler.runTask(() => recordDealViews(prisma, game, subscriptions.listPlayerIds(id)));
  });
}

/** Advances the bots and ghosts of the games that are watched on this server. */
function startScriptPlayback(
  scheduler: TaskScheduler,
  { now, games: { cache }, subscriptions }: PlayJobDependencies,
): void {
  const scriptedGameIds = new Set<string>();
  cache.on('changed', (game) => hasScripts(game) && scriptedGameIds.add(game.id));
  scheduler.runEvery(100, () => {
    for (const id of scriptedGameIds) {
      const game = cache.getGame(id);
      if (!game || game.phase === 'over') scriptedGameIds.delete(id);
      else if (game.phase === 'playing' && subscriptions.isWatched(id))
        cache.mergeGame(advanceScripts(game, now()));
    }
  });
}

async function settleDueGames({ prisma, now, games }: PlayJobDependencies): Promise<void> {
  for (let hasMore = true; hasMore;) {
    const gameIds = await listDueGameIds(prisma, now(), SETTLE_PAGE_SIZE);
    // One game that fails to settle must not block the others.
    const errors: unknown[] = [];
    for (const gameId of gameIds)
      await games.settleGame(gameId).catch((error: unknown) => errors.push(error));
    if (errors.length > 0) throw new AggregateError(errors, 'Some games could not be settled.');
    hasMore = gameIds.length === SETTLE_PAGE_SIZE;
  }
}

const computeRevision = ({ version, runs }: Game): number =>
  runs.reduce((sum, run) => sum + countMoves(run.script ?? run.log), version * VERSION_WEIGHT);

/** Reloads watched games whose cache entry is stale, after a lost cluster message or a commit whose response was lost. */
async function reconcileWatchedGames({ prisma, games, subscriptions }: PlayJobDependencies): Promise<void> {
  for (const ids = subscriptions.listWatchedGameIds(); ids.length > 0;) {
    const page = ids.splice(-RECONCILE_PAGE_SIZE).flatMap((id) => games.cache.getGame(id) ?? []);
    const newer = await findNewerRevisions(
      prisma,
      page.map((game) => ({ id: game.id, revision: computeRevision(game) })),
    );
    // Most differences are this server's own writes, committed while the query ran.
    const stale = newer.filter(({ id, revision }) => {
      const cached = games.cache.getGame(id);
      return cached && computeRevision(cached) < revision;
    });
    await Promise.all(stale.map(({ id }) => games.readGame(id)));
  }
}
