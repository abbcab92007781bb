<!--
@component The buttons of a win. They stay hidden until the player has stopped tapping, so that no tap meant for a card
activates one.
-->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { waitForTapIdle } from '../../lib/ui/tap-idle.ts';

  let { children }: { children: Snippet } = $props();

  let isIdle = $state(false);

  onMount(() => waitForTapIdle(() => (isIdle = true)));
</script>

<div class={{ idle: isIdle }}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--space-2);
    visibility: hidden;
  }

  .idle {
    visibility: visible;
    animation: rise var(--duration-slow) var(--ease);
  }

  div > :global(:first-child) {
    grid-column: 1 / -1;
  }
</style>
