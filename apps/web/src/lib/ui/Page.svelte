<!-- @component The frame of every screen except a game's table. It leaves room for the app's navigation. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { m } from '@pyramid/messages';
  import { onMount, type Snippet } from 'svelte';
  import DocumentTitle from './DocumentTitle.svelte';
  import { layout } from './layout.svelte.ts';

  interface Props {
    /** Without a title, the page has no header. */
    title?: string;
    /** The back button's destination if the previous history entry is outside the app. */
    back?: string;
    wide?: boolean;
    /** The right side of the header. */
    aside?: Snippet;
    children: Snippet;
  }

  let { title, back, wide = false, aside, children }: Props = $props();

  onMount(() => {
    layout.pageCount += 1;
    return () => (layout.pageCount -= 1);
  });
</script>

<DocumentTitle {title} />

<main class={['stack', { wide }]}>
  {#if title}
    <header>
      {#if back}<a href={back} data-back aria-label={m.common_back()}><ChevronLeft /></a>{/if}
      <h1>{title}</h1>
      {@render aside?.()}
    </header>
  {/if}
  {@render children()}
</main>

<style>
  main {
    --notice-top: var(--navigation-top);
    max-width: 38rem;
    min-height: 100dvh;
    margin-inline: auto;
    padding: var(--navigation-top) max(var(--page-margin), env(safe-area-inset-right))
      calc(var(--navigation-bottom) + var(--space-4)) max(var(--page-margin), env(safe-area-inset-left));
  }

  .wide {
    max-width: var(--page-width);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: clamp(3.5rem, 9vh, 5.5rem);
    margin-bottom: calc(-1 * var(--space-4));
  }

  a {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--tap-size);
    height: var(--tap-size);
    margin-left: calc(-1 * var(--space-3));
    border-radius: var(--radius);
    color: inherit;
  }

  h1 {
    flex: 1;
    font-size: clamp(1.375rem, 6vw, 1.875rem);
    overflow-wrap: anywhere;
  }
</style>
