<!-- @component The replay of the game `id`, or a notice that explains why it is unavailable. -->
<script lang="ts">
  import type { GameView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { formatGameSubtitle } from '../../domain/racers/labels.ts';
  import RestrictedGameNotice from '../../domain/racers/RestrictedGameNotice.svelte';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import OnlinePage from '../../domain/session/OnlinePage.svelte';
  import { buildRequest } from '../../lib/api/request.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import ReplayTable from './ReplayTable.svelte';

  let { id }: { id: string } = $props();

  const REFETCH_INTERVAL_MS = 3000;

  const query = new ApiQuery(() => buildRequest('GET /games/:id', { params: { id } }), {
    refetchIntervalMs: (game) => (game && game.phase !== 'over' ? REFETCH_INTERVAL_MS : undefined),
  });
  const { data: game, error } = $derived(query);
</script>

{#snippet fallbackActions()}<Button variant="primary" href="/watch">
    {m.replay_watchOtherGames()}
  </Button>{/snippet}

{#if game?.phase === 'over' && game.startsAt !== null}
  <ReplayTable
    {game}
    title={m.replay_title()}
    subtitle={formatGameSubtitle(game, 0)}
    backHref="/g/{id}"
    syncsWithUrl
  />
{:else}
  <OnlinePage title={m.replay_title()} back="/watch">
    {#if error?.code === 'forbidden'}
      <RestrictedGameNotice {error} />
    {:else if query.isNotFound}
      <Notice kind="error" title={m.replay_notFoundTitle()} actions={fallbackActions}>
        {m.common_brokenLink()}
      </Notice>
    {:else}
      <QueryView {query} loadingTitle={m.replay_replayLoading()} errorTitle={m.replay_replayLoadFailed()}>
        {#snippet children({ phase }: GameView)}
          {#if phase === 'over'}
            <Notice kind="empty" title={m.replay_cancelledTitle()} actions={fallbackActions}>
              {m.replay_cancelledDetail()}
            </Notice>
          {:else}
            <Notice kind="empty" title={m.replay_unfinishedTitle()}>
              {m.replay_unfinishedDetail()}
              {#snippet actions()}<Button variant="primary" href="/g/{id}">
                  {m.replay_goToGame()}
                </Button>{/snippet}
            </Notice>
          {/if}
        {/snippet}
      </QueryView>
    {/if}
  </OnlinePage>
{/if}
