<!-- @component Two columns on a wide screen. On a narrow one, `aside` follows `children`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
    aside: Snippet;
    /** Gives `aside` the wider column. */
    wideAside?: boolean;
  }

  let { children, aside, wideAside = false }: Props = $props();
</script>

<div class={['columns', { 'wide-aside': wideAside }]}>
  <div class="stack">{@render children()}</div>
  <div class="stack">{@render aside()}</div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) clamp(var(--space-4), 2.5vw, 2rem);
  }

  @media (min-width: 48rem) {
    .columns {
      grid-template-columns: minmax(0, 8fr) minmax(22.5rem, 5fr);
    }

    .wide-aside {
      grid-template-columns: minmax(19rem, 5fr) minmax(0, 8fr);
    }
  }
</style>
