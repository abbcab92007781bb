<!-- @component A loading, empty or error state that replaces a page's content. -->
<script lang="ts">
  import CircleExclamationPoint from '@lucide/svelte/icons/circle-exclamation-point';
  import type { Snippet } from 'svelte';
  import DesertIllustration from './DesertIllustration.svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    kind: 'loading' | 'empty' | 'error';
    title: string;
    actions?: Snippet;
    children?: Snippet;
  }

  let { kind, title, actions, children }: Props = $props();
</script>

<div class={['notice', kind]} role={kind === 'error' ? 'alert' : 'status'}>
  <div class="picture">
    {#if kind === 'loading'}
      <Spinner size={32} />
    {:else if kind === 'error'}
      <CircleExclamationPoint size={40} />
    {:else}
      <DesertIllustration />
    {/if}
  </div>
  <h2>{title}</h2>
  {#if children}<p class="muted">{@render children()}</p>{/if}
  {#if actions}<div class="actions row">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 28rem;
    margin: auto;
    padding-block: var(--space-5);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .picture {
    width: min(12rem, 50vw);
    color: var(--accent);
  }

  .error .picture {
    color: var(--bad);
  }

  /* Delays the spinner, so that it does not flash before a fast response. */
  .loading {
    animation: rise var(--duration-slow) 300ms backwards;
  }

  .actions {
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
