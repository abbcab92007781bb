<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { PastGames } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { pageNumber } from '../../lib/router/page-number.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import PastGame from './PastGame.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { id }: { id: string } = $props();

  const page = $derived(pageNumber.current);
  const query = new ApiQuery(() =>
    buildRequest('GET /players/:id/games', { params: { id }, query: { page } }),
  );
</script>

<Panel title={m.profile_pastGames()}>
  {#snippet aside()}
    {#if page > 1 || query.data?.hasMore}
      <nav class="row" aria-label={m.profile_pagination()}>
        <Button
          icon={ChevronLeft}
          label={m.profile_newerGames()}
          disabled={page === 1}
          onclick={() => (pageNumber.current -= 1)}
        />
        <span class="muted">
          <RichText message={m.profile_pageNumber} inputs={{ page }}>
            {#snippet visuallyHidden(text: string)}<span class="visually-hidden">{text}</span>{/snippet}
          </RichText>
        </span>
        <Button
          icon={ChevronRight}
          label={m.profile_olderGames()}
          disabled={!query.data?.hasMore}
          onclick={() => (pageNumber.current += 1)}
        />
      </nav>
    {/if}
  {/snippet}
  <QueryView {query} loadingTitle={m.profile_pastGamesLoading()} errorTitle={m.profile_pastGamesLoadFailed()}>
    {#snippet children({ games }: PastGames)}
      {#if games.length > 0}
        <ol aria-label={m.profile_pastGames()}>
          {#each games as game (game.id)}<PastGame {game} />{/each}
        </ol>
      {:else}
        <Notice kind="empty" title={m.profile_noGamesTitle()}>
          {m.profile_noGamesDetail()}
          {#snippet actions()}
            <Button variant="primary" href="/race">{m.profile_raceFriend()}</Button>
          {/snippet}
        </Notice>
      {/if}
    {/snippet}
  </QueryView>
</Panel>

<style>
  ol {
    padding: 0;
  }
</style>
