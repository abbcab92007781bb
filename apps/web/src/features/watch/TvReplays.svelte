<!-- @component Plays recent replays in sequence, choosing the newest one that has not been shown. -->
<script lang="ts">
  import type { GameView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';

  import { callApi } from '../../lib/api/client.ts';

  import OnlinePage from '../../domain/session/OnlinePage.svelte';
  import NoLiveGames from './NoLiveGames.svelte';
  import TvLoading from './TvLoading.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';

  let { children }: { children: Snippet<[game: GameView, showNextGame: () => void]> } = $props();

  const REFETCH_INTERVAL_MS = 5000;

  /** Null if there is no replay, and undefined until the first one has loaded. */
  let game = $state.raw<GameView | null>();
  let needsNextGame = $state(true);
  let shownIds: string[] = [];

  const replaysQuery = new ApiQuery(() => buildRequest('GET /replays'), {
    refetchIntervalMs: () => (needsNextGame ? REFETCH_INTERVAL_MS : undefined),
  });

  async function loadNextGame(ids: string[]) {
    const unseenId = ids.find((id) => !shownIds.includes(id));
    const id = unseenId ?? ids[0];
    if (id) shownIds = unseenId ? [...shownIds, id] : [id];
    game = id ? await callApi('GET /games/:id', { params: { id } }) : null;
    needsNextGame = !id;
  }

  async function showNextGame() {
    await replaysQuery.refetch();
    needsNextGame = true;
  }

  // Every response has a new `now`, so each poll reruns this effect, which retries a failed load.
  $effect(() => {
    if (needsNextGame && replaysQuery.data)
      loadNextGame(replaysQuery.data.games.map(({ id }) => id)).catch(() => null);
  });
</script>

{#if game}
  {#key game}{@render children(game, () => void showNextGame())}{/key}
{:else if game === null}
  <OnlinePage title={m.watch_tvTitle()} back="/watch">
    <NoLiveGames>{m.watch_tvEmpty()}</NoLiveGames>
  </OnlinePage>
{:else}
  <TvLoading />
{/if}
