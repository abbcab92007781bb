<!--
@component Renders the first `VISIBLE_ROW_COUNT` rows and the viewer's row, with a button that shows all
rows.
-->
<script lang="ts" generics="Row extends PlayerRef">
  import type { PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import { getQueryParam, setQueryParam } from '../../lib/router/router.svelte.ts';

  /** The query parameter `param` is `all` while the list is expanded. */
  let { rows, param, children }: { rows: Row[]; param: string; children: Snippet<[Row[]]> } = $props();

  const VISIBLE_ROW_COUNT = 20;

  const isExpanded = $derived(getQueryParam(param) === 'all');

  const truncatedRows = $derived(
    rows.filter(({ playerId }, index) => index < VISIBLE_ROW_COUNT || playerId === me.player?.id),
  );
</script>

{@render children(isExpanded ? rows : truncatedRows)}
{#if truncatedRows.length < rows.length}
  <Button onclick={() => setQueryParam(param, isExpanded ? undefined : 'all')}>
    {isExpanded ? m.league_showFewer() : m.league_showAll({ count: rows.length })}
  </Button>
{/if}
