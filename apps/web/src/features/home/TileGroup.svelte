<!-- @component A heading above a grid of tiles, which has as many columns as fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section>
  <h2 class="eyebrow">{title}</h2>
  <div>{@render children()}</div>
</section>

<style>
  h2 {
    margin-bottom: var(--space-2);
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    gap: var(--space-2);
  }
</style>
