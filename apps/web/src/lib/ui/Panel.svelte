<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    /** Rendered at the end of the title row. */
    aside?: Snippet;
    children: Snippet;
  }

  let { title, aside, children }: Props = $props();
</script>

<section class="stack">
  {#if title}
    <header class="row">
      <h2>{title}</h2>
      {@render aside?.()}
    </header>
  {/if}
  {@render children()}
</section>

<style>
  section {
    min-width: 0;
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }

  header {
    justify-content: space-between;
  }
</style>
