<script lang="ts">
  import { hasStock } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import ChallengeButton from '../../../domain/challenge-link/ChallengeButton.svelte';
  import { buildGameChallengeSource } from '../../../domain/challenge-link/source.ts';
  import ShareResult from '../../../domain/daily-deal/ShareResult.svelte';
  import { buildDailyPath } from '../../../domain/daily-deal/variants.ts';
  import { ApiQuery } from '../../../lib/api/api-query.svelte.ts';
  import Par from '../../../domain/solver/Par.svelte';
  import { buildRequest } from '../../../lib/api/request.ts';
  import Button from '../../../lib/ui/Button.svelte';
  import { formatDuration } from '../../../lib/i18n/format.ts';
  import Stat from '../../../lib/ui/Stat.svelte';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import { formatRacerName } from '../../../domain/racers/names.ts';
  import { getOpenDeal } from './open-deal.ts';
  import ResultLayout from './ResultLayout.svelte';
  import ResultLinks from './ResultLinks.svelte';
  import { describeOutcome } from '../../../domain/racers/outcome.ts';
  import {
    LEADERBOARD_REFETCH_INTERVAL_MS,
    subscribeToLeaderboard,
  } from '../../../domain/daily-deal/leaderboard-subscription.svelte.ts';
  import { listAchievements } from './achievements.ts';
  import { ClearBenchmarks } from './clear-benchmarks.svelte.ts';

  let { game, day }: { game: LiveGame; day: string } = $props();

  const { rules, ownRacer } = $derived(game);
  const [racer] = $derived(game.racers);
  const playedDeal = $derived(getOpenDeal(game, racer));
  const leaderboardQuery = new ApiQuery(
    () =>
      buildRequest('GET /daily/:variant/leaderboard', {
        params: { variant: rules.id },
        query: { day, pageSize: 1 },
      }),
    { refetchIntervalMs: LEADERBOARD_REFETCH_INTERVAL_MS },
  );
  subscribeToLeaderboard(() => ({ variant: rules.id, day }), { routes: ['GET /daily/:variant/leaderboard'] });
  const statusQuery = new ApiQuery(() => buildRequest('GET /daily'));

  const isCleared = $derived(racer?.fewestLeft === 0);
  const moves = $derived(racer?.moves?.slice(0, racer.scored?.moves) ?? []);
  const explanation = $derived.by(() => {
    if (!ownRacer && racer) return m.game_dailyRunOf({ name: formatRacerName(racer) });
    if (!leaderboardQuery.data) return m.game_dailySaved();
    const { you, total, closesAt } = leaderboardQuery.data;
    if (!you) return m.game_dailyUnlisted();
    return (closesAt ? m.game_dailyProvisionalRank : m.game_dailyRank)({ rank: you.rank, total });
  });

  const benchmarks = untrack(() => new ClearBenchmarks(game));
  const achievements = $derived.by(() => {
    if (!ownRacer || !isCleared) return undefined;
    const { you, total = 0, par, closesAt } = leaderboardQuery.data ?? {};
    if (!you) return [];
    // The current streak says nothing about a day that has closed.
    const streak = closesAt ? statusQuery.data?.streak : undefined;
    return listAchievements({
      racer: ownRacer,
      par,
      previousBestMs: benchmarks.previousBestMs,
      streak,
      standing: { rank: you.rank, total },
    });
  });
</script>

<ResultLayout
  headline={isCleared ? m.game_cleared() : m.game_cardsLeft({ count: racer?.fewestLeft ?? 0 })}
  {explanation}
  {achievements}
>
  <div class="stats">
    <Stat
      large
      label={m.game_timeLabel()}
      value={formatDuration(racer?.scored?.timeMs ?? 0, { tenths: true })}
    />
    <Stat large label={m.game_movesLabel()} value={moves.length} />
    {#if !hasStock(rules)}
      <Stat large label={m.game_undosLabel()} value={moves.filter((move) => move === 'undo').length} />
    {/if}
  </div>
  {#if leaderboardQuery.data?.par}<Par
      {rules}
      par={leaderboardQuery.data.par}
      moves={isCleared ? moves.length : undefined}
    />{/if}

  {#if game.view.challenge}
    <p class="ghost">
      {describeOutcome(game.racers).explanation}
      <a href="/c/{game.view.challenge.id}">{m.game_seeChallenge()}</a>
    </p>
  {/if}

  {#snippet actions()}
    <Button variant="primary" href={buildDailyPath(rules.id, day)}>{m.game_seeLeaderboard()}</Button>
    {#if ownRacer && leaderboardQuery.data?.you}<ShareResult
        {rules}
        leaderboard={leaderboardQuery.data}
      />{/if}
    {#if ownRacer}<ChallengeButton source={buildGameChallengeSource(game.view.id)} />{/if}
  {/snippet}
  {#snippet links()}
    <ResultLinks {game} {playedDeal} />
    {#if !playedDeal && leaderboardQuery.data?.runsOpen}<Button variant="quiet" href="/watch">
        {m.game_watchOthers()}
      </Button>{/if}
  {/snippet}
</ResultLayout>

<style>
  .stats {
    display: flex;
    justify-content: center;
    gap: var(--space-6);
  }
  .ghost {
    font-size: var(--text-sm);
  }
</style>
