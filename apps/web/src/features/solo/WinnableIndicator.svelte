<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { m } from '@pyramid/messages';
  import Badge from '../../lib/ui/Badge.svelte';
  import type { HintController } from './hint-controller.svelte.ts';

  let { winnability }: { winnability: HintController['winnability'] } = $props();

  const winnable = $derived(winnability.latest?.winnable);
</script>

<div role="status" aria-busy={winnability.pending}>
  {#if winnable}
    <Badge tone="good" icon={CircleCheck}>{m.solo_winnable()}</Badge>
  {:else if winnable === false}
    <Badge tone="bad" icon={CircleX}>{m.solo_notWinnable()}</Badge>
  {:else if winnable === null}
    <Badge icon={CircleDashed}>{m.solo_undecided()}</Badge>
  {/if}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: var(--space-1);
    pointer-events: none;
  }

  /* Fade out the previous result if the solver takes longer than 200 ms, because it may be stale. */
  [aria-busy='true'] {
    opacity: 0;
    transition: opacity var(--duration-slow) 200ms;
  }
</style>
