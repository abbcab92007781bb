<!-- @component The layout of a result: a heading, `children`, then actions and links. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Medal } from '../../../domain/celebration/medal.ts';
  import Celebration from '../../../domain/celebration/Celebration.svelte';
  import TextWithNames from '../../../lib/ui/TextWithNames.svelte';

  interface Props {
    headline: string;
    explanation: string;
    /** Defined if the viewer has won or cleared, even with no achievement. */
    achievements?: readonly Medal[];
    /** The first action is the primary one, and fills its own row. */
    actions: Snippet;
    /** Secondary links below the actions, such as the replay and the review. */
    links: Snippet;
    children: Snippet;
  }

  let { headline, explanation, achievements, actions, links, children }: Props = $props();
</script>

{#snippet heading()}
  <header>
    <h2><TextWithNames text={headline} /></h2>
    <p class="muted"><TextWithNames text={explanation} /></p>
  </header>
{/snippet}

<div class="layout">
  {#if achievements}<Celebration medals={achievements} children={heading} />{:else}{@render heading()}{/if}
  <div class="details">{@render children()}</div>
  <div class="footer">
    <div class="actions row">{@render actions()}</div>
    <div class="links">{@render links()}</div>
  </div>
</div>

<style>
  .layout,
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    margin-bottom: var(--space-1);
    color: var(--heading-color, var(--accent));
    font-size: var(--text-xl);
  }
  p {
    font-size: var(--text-sm);
    text-wrap: balance;
  }
  /* Keeps the actions visible below a table of eight rows. */
  .footer {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-5));
    padding: var(--space-1) var(--space-2);
    background: var(--surface);
    box-shadow: 0 -0.25rem 0.25rem var(--surface);
  }
  /* With a large default font on a phone, sticky actions would cover the result. */
  @media (max-width: 19rem) {
    .footer {
      position: static;
    }
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-inline: calc(-1 * var(--space-2));
  }
  .links > :global(.button) {
    padding-inline: var(--space-2);
    color: var(--accent);
    font-size: var(--text-sm);
  }
  .actions > :global(.button:not(.square)) {
    flex: 1;
    padding-inline: var(--space-3);
    white-space: nowrap;
  }
  @media (min-height: 32.01rem) {
    .actions > :global(.button:not(.square):first-child) {
      flex-basis: 100%;
    }
  }
  /* On a desktop, the heading has its own column. */
  @media (min-width: 60rem) and (min-height: 32.01rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
      column-gap: var(--space-5);
    }
    .layout > :global(:first-child) {
      grid-row: span 2;
      min-height: 100%;
    }
    .layout > header {
      display: grid;
      align-content: center;
      padding: var(--space-4);
      border-radius: var(--radius);
      background: var(--page);
    }
    h2 {
      font-size: 2.25rem;
    }
    .footer {
      align-self: end;
      margin-bottom: calc(-1 * var(--space-3));
    }
  }
  /* On a phone in landscape orientation, the table fits only with a small heading and one row of actions. */
  @media (max-height: 32rem) {
    .layout,
    .details {
      gap: var(--space-2);
    }
    h2 {
      font-size: var(--text-lg);
    }
    .actions > :global(.button:not(.square)) {
      padding-inline: var(--space-2);
      font-size: var(--text-sm);
    }
    .actions > :global(.button:not(.square) svg) {
      display: none;
    }
  }
</style>
