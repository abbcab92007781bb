<!-- @component Shows the live game that `GET /tv` selects, or recent replays while there is none. -->
<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Swords from '@lucide/svelte/icons/swords';
  import type { GameView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import TableAction from '../domain/board/TableAction.svelte';
  import ReplayTable from '../features/replay/ReplayTable.svelte';
  import { ApiQuery } from '../lib/api/api-query.svelte.ts';
  import TvLive from '../features/watch/TvLive.svelte';
  import TvReplays from '../features/watch/TvReplays.svelte';
  import TvLoading from '../features/watch/TvLoading.svelte';
  import { buildRequest } from '../lib/api/request.ts';
  import { formatAgo } from '../lib/i18n/dates.ts';

  const REFETCH_INTERVAL_MS = 2000;

  /** The id of the displayed live game. A failed request does not clear it. */
  let liveGameId = $state<string>();
  const tvQuery = new ApiQuery(() => buildRequest('GET /tv', { query: { on: liveGameId } }), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });

  $effect.pre(() => {
    if (tvQuery.data) liveGameId = tvQuery.data.gameId ?? undefined;
  });
</script>

{#if liveGameId}
  {#key liveGameId}<TvLive id={liveGameId} />{/key}
{:else if tvQuery.data}
  <TvReplays>
    {#snippet children(game: GameView, showNextGame: () => void)}
      <ReplayTable
        {game}
        title={m.watch_tvTitle()}
        subtitle={m.watch_tvReplaySubtitle({ timeAgo: formatAgo(game.now - game.endsAt) })}
        backHref="/watch"
        ondone={showNextGame}
      >
        {#snippet links()}
          <TableAction icon={SkipForward} onclick={showNextGame}>{m.watch_skip()}</TableAction>
          <TableAction icon={Swords} href="/race">{m.watch_startRaceShort()}</TableAction>
        {/snippet}
      </ReplayTable>
    {/snippet}
  </TvReplays>
{:else}
  <TvLoading query={tvQuery} />
{/if}
