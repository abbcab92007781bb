<!-- @component A status message for the `banner` of `Table`. `children` are its action buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, detail, children }: { title: string; detail: string; children: Snippet } = $props();
</script>

<div>
  <p>
    <b>{title}</b>
    <small class="muted">{detail}</small>
  </p>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 1fr;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
    animation: rise var(--duration-slow) var(--ease);
  }

  p {
    display: grid;
    line-height: 1.2;
  }

  /* The side column of a phone in landscape. */
  @container (max-width: 14rem) {
    div {
      grid-auto-flow: row;
      padding: var(--space-2);
    }
  }
</style>
