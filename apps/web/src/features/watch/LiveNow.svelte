<!-- @component The newest live games, or else the latest replays. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import RecentReplays from './RecentReplays.svelte';

  const REFETCH_INTERVAL_MS = 5000;
  const MAX_VISIBLE_GAMES = 2;

  const liveGamesQuery = new ApiQuery(() => buildRequest('GET /live'), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });
  const games = $derived(liveGamesQuery.error ? undefined : liveGamesQuery.data?.games);

  // A preview opens the socket and renders boards, which the rest of the home page does not need.
  const loadPreview = () => import('./LiveGamePreview.svelte').catch(() => undefined);
</script>

{#if games}
  <section aria-label={m.watch_liveNow()}>
    <header>
      <h2 class="eyebrow">{m.watch_liveNow()}</h2>
      {#if games.length > 0}<a href="/watch">{m.watch_seeAll({ count: games.length })}</a>{/if}
    </header>
    {#if games.length > 0}
      <div>
        {#await loadPreview() then previewModule}
          {#each games.slice(0, MAX_VISIBLE_GAMES) as summary (summary.id)}
            {#if previewModule}<previewModule.default {summary} />{/if}
          {/each}
        {/await}
      </div>
    {:else}
      <p class="muted">{m.watch_noLiveGames()}</p>
      <RecentReplays maxCount={MAX_VISIBLE_GAMES} />
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  a {
    font-size: var(--text-sm);
    font-weight: 700;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-2);
  }
</style>
