<script lang="ts">
  import { hasStock, type RuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import Banner from './Banner.svelte';

  /** `children` are the banner's action buttons. */
  let { rules, children }: { rules: RuleSet; children: Snippet } = $props();
</script>

{#if hasStock(rules)}
  <Banner title={m.board_stuckTitle()} detail={m.board_stuckDetail()} {children} />
{:else}
  <Banner title={m.board_lostTitle()} detail={m.board_lostDetail()} {children} />
{/if}
