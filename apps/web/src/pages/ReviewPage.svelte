<script lang="ts">
  import { m } from '@pyramid/messages';
  import { getHashParams } from '../domain/deal/link.ts';
  import { parseGameQuery } from '../domain/deal/game-query.ts';
  import Button from '../lib/ui/Button.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Page from '../lib/ui/Page.svelte';
  import ReviewTable from '../features/review/ReviewTable.svelte';

  const parseLink = () => parseGameQuery(getHashParams());

  let game = $state.raw(parseLink());
</script>

<svelte:window onhashchange={() => (game = parseLink())} />

{#if game.ok}
  {#key game}<ReviewTable game={game.value} />{/key}
{:else}
  <Page title={m.review_title()} back="/">
    <Notice kind="error" title={m.review_invalidLinkTitle()}>
      {m.review_invalidLinkDetail({ reason: game.reason })}
      {#snippet actions()}<Button variant="primary" href="/">{m.common_goHome()}</Button>{/snippet}
    </Notice>
  </Page>
{/if}
