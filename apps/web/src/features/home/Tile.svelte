<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    title: string;
    detail: string;
    /** Highlights the tile as the page's main action. */
    isPrimary?: boolean;
    /** The icon. */
    children: Snippet;
  }

  let { href, title, detail, isPrimary = false, children }: Props = $props();
</script>

<a {href} class={{ primary: isPrimary }} data-preload>
  <span class="icon">{@render children()}</span>
  <span class="text">
    <b>{title}</b>
    <small>{detail}</small>
  </span>
  {#if isPrimary}<ChevronRight />{/if}
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: clamp(0.375rem, 1.8vw, var(--space-3));
    min-height: clamp(4rem, 8.5vh, 5rem);
    border: 1px solid var(--line);
    padding: var(--space-1) clamp(0.625rem, 2.5vw, var(--space-4));
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--text);
    text-decoration: none;
    box-shadow: inset 0 -2px var(--line);
    transition: translate var(--duration-fast);
  }

  a:hover {
    translate: 0 -2px;
  }

  .icon {
    display: flex;
    flex: none;
    width: clamp(1.625rem, 7.5vw, 2.25rem);
    color: var(--accent);
  }

  .text {
    display: grid;
    flex: 1;
    gap: 0.125rem;
    line-height: 1.15;
  }

  b {
    font-size: clamp(1rem, 4vw, var(--text-lg));
    overflow-wrap: anywhere;
    font-weight: 800;
  }

  small {
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  .primary {
    gap: var(--space-3);
    min-height: clamp(4.5rem, 11vh, 6rem);
    padding-inline: var(--space-4);
    border-color: transparent;
    background: linear-gradient(120deg, #2a4db3, var(--lapis));
    color: var(--ivory);
    box-shadow:
      inset 0 -3px var(--gold),
      var(--shadow-raised);
  }

  .primary b {
    font-size: clamp(1.25rem, 5.5vmin, var(--text-xl));
  }

  .primary small {
    color: inherit;
  }

  .primary .icon {
    color: var(--gold);
  }
</style>
