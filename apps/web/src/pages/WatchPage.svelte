<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import type { GameList } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import QueryView from '../lib/api/QueryView.svelte';
  import { ApiQuery } from '../lib/api/api-query.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import { buildRequest } from '../lib/api/request.ts';
  import Button from '../lib/ui/Button.svelte';
  import NoLiveGames from '../features/watch/NoLiveGames.svelte';
  import LiveGamePreview from '../features/watch/LiveGamePreview.svelte';
  import RecentReplays from '../features/watch/RecentReplays.svelte';

  const REFETCH_INTERVAL_MS = 2000;
  const PAGE_SIZE = 12;

  const liveGamesQuery = new ApiQuery(() => buildRequest('GET /live'), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });

  let visibleCount = $state(PAGE_SIZE);
</script>

<OnlinePage title={m.watch_title()} topLevel wide>
  <QueryView
    query={liveGamesQuery}
    loadingTitle={m.watch_liveGamesLoading()}
    errorTitle={m.watch_liveGamesLoadFailed()}
  >
    {#snippet children({ games }: GameList)}
      <header class="row">
        <h2>{m.watch_liveNow()}</h2>
        <Button variant={games.length > 0 ? 'primary' : 'secondary'} icon={Tv} href="/tv">
          {m.watch_watchTv()}
        </Button>
      </header>
      {#if games.length === 0}
        <NoLiveGames>
          {m.watch_liveGamesEmpty()}
        </NoLiveGames>
      {:else}
        <ul>
          {#each games.slice(0, visibleCount) as summary (summary.id)}
            <li><LiveGamePreview {summary} /></li>
          {/each}
        </ul>
        {#if games.length > visibleCount}<Button onclick={() => (visibleCount += PAGE_SIZE)}>
            {m.watch_showMore()}
          </Button>{/if}
      {/if}
      <RecentReplays title={m.watch_recentReplays()} maxCount={PAGE_SIZE} />
    {/snippet}
  </QueryView>
</OnlinePage>

<style>
  header {
    justify-content: space-between;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-4);
    padding: 0;
    list-style: none;
  }
</style>
