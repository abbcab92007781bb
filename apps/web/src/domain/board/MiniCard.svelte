<!-- @component A non-interactive card that fills its container's width. -->
<script lang="ts">
  import type { Card } from '@pyramid/core/rules';
  import CardFace from './CardFace.svelte';

  let { card }: { card: Card } = $props();
</script>

<span translate="no"><CardFace {card} /></span>

<style>
  span {
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--card-edge);
  }
</style>
