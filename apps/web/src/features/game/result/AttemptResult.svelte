<script lang="ts">
  import type { GameView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import ChallengeButton from '../../../domain/challenge-link/ChallengeButton.svelte';
  import { buildGameChallengeSource } from '../../../domain/challenge-link/source.ts';
  import { ApiQuery } from '../../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../../lib/api/request.ts';
  import Button from '../../../lib/ui/Button.svelte';

  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import { getOpenDeal } from './open-deal.ts';
  import ResultTable from './ResultTable.svelte';
  import ResultLayout from './ResultLayout.svelte';
  import ResultLinks from './ResultLinks.svelte';
  import { describeOutcome } from '../../../domain/racers/outcome.ts';
  import { listAchievements } from './achievements.ts';
  import { ClearBenchmarks } from './clear-benchmarks.svelte.ts';

  let { game, challenge }: { game: LiveGame; challenge: NonNullable<GameView['challenge']> } = $props();

  const REFETCH_INTERVAL_MS = 5000;

  const id = $derived(challenge.id);
  const challengeQuery = new ApiQuery(() => buildRequest('GET /challenges/:id', { params: { id } }), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });
  const rank = $derived(challengeQuery.data?.entries.find((entry) => entry.gameId === game.view.id)?.rank);

  const benchmarks = untrack(() => new ClearBenchmarks(game));
  const { par, previousBestMs } = $derived(benchmarks);
  const achievements = $derived.by(() => {
    const { ownRacer, racers } = game;
    const hasWon = ownRacer && racers.every(({ isYou, place }) => isYou === (place === 1));
    return hasWon ? listAchievements({ racer: ownRacer, par, previousBestMs }) : undefined;
  });
</script>

<ResultLayout {...describeOutcome(game.racers)} {achievements}>
  <ResultTable {game} />
  <small class="muted">
    {#if !challenge.ranked}
      {m.game_attemptUnranked()}
    {:else if rank}
      {m.game_attemptRank({ rank })}
    {/if}
    {#if challenge.deviceTimed}{m.game_ghostDeviceTimed()}{/if}
  </small>

  {#snippet actions()}
    <Button variant="primary" href="/c/{id}">{m.game_seeChallengeResults()}</Button>
    {#if game.ownRacer}<ChallengeButton source={buildGameChallengeSource(game.view.id)} />{/if}
  {/snippet}
  {#snippet links()}<ResultLinks {game} playedDeal={getOpenDeal(game, game.racers[0])} />{/snippet}
</ResultLayout>
