<!--
@component The full-screen layout of every game. `children` get the space that the header and footer do not
use.
-->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { type RuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, formatVariantName, formatOptionName, m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import { DeferredValue } from '../../lib/ui/deferred-value.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import DocumentTitle from '../../lib/ui/DocumentTitle.svelte';
  import { leftHanded } from '../../lib/ui/preferences.ts';

  interface Props {
    rules: RuleSet;
    /** Shown under the variant's name. Examples: "Deal 42", "Daily". */
    subtitle?: string;
    /** The document title. Defaults to the rule set's name. */
    title?: string;
    backHref?: string;
    stats?: Snippet;
    /** Rendered in a row above the board, or in a column beside it on a wide screen. */
    opponents?: Snippet;
    actions?: Snippet;
    /** Rendered in its own grid area, so that it overlaps no card. */
    banner?: Snippet;
    /** Overlays the bottom of the board, and receives focus. */
    result?: Snippet;
    children: Snippet;
  }

  let {
    rules,
    subtitle,
    title,
    backHref = '/',
    stats,
    opponents,
    actions,
    banner,
    result,
    children,
  }: Props = $props();

  const details = $derived(
    [rules.options.map((option) => formatOptionName(option)).join(m.common_listSeparator()), subtitle]
      .filter(Boolean)
      .join(' · '),
  );

  const hasResult = new DeferredValue(() => result !== undefined);

  const focusElement = (element: HTMLElement) => element.focus({ preventScroll: true });
</script>

<DocumentTitle title={title ?? formatRuleSetName(rules)} />

<main class={{ 'with-opponents': opponents, 'left-handed': leftHanded.current }}>
  <header>
    <Button variant="quiet" href={backHref} icon={ChevronLeft} label={m.common_back()} data-back />
    <div class="name">
      <h1>{formatVariantName(rules.variant)}</h1>
      <p class="muted" title={details}>{details}</p>
    </div>
    <div class="stats">{@render stats?.()}</div>
  </header>

  {#if opponents}<div class="opponents">{@render opponents()}</div>{/if}

  <div class="banner" role="status">{@render banner?.()}</div>

  <div class={['board', { 'with-result': result && hasResult.current }]}>
    {@render children()}
    {#if result && hasResult.current}
      <section class="result stack" aria-label={m.board_result()} tabindex="-1" {@attach focusElement}>
        {@render result()}
      </section>
    {/if}
  </div>

  {#if actions}<footer>{@render actions()}</footer>{/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header' auto 'opponents' auto 'banner' auto 'board' minmax(0, 1fr)
      'actions' auto / minmax(0, 1fr);
    overflow: clip;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    /* The background: two dunes, and a glow in the sky. */
    background:
      radial-gradient(90% 15% at 12% 100%, var(--dune) 99.5%, transparent),
      radial-gradient(80% 21% at 95% 100%, var(--dune-far) 99.5%, transparent),
      radial-gradient(closest-side, var(--haze), transparent) center / 150vmin 150vmin no-repeat,
      linear-gradient(var(--sky), var(--sky)) white;
    /* Forced dark lightens the text and darkens only very light backgrounds, so the sky multiplies one. */
    background-blend-mode: normal, normal, normal, multiply;
  }

  header {
    grid-area: header;
    display: flex;
    align-items: center;
    height: 3.25rem;
    padding: 0 var(--space-3) 0 var(--space-1);
  }

  .name {
    flex: 1;
    min-width: 0;
  }

  h1 {
    font-size: var(--text-lg);
  }

  .name p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: var(--text-xs);
    line-height: 1.1;
  }

  .stats {
    /* Also fits the fallback typeface, so that loading the web font causes no layout shift. */
    --stat-width: 3rem;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-left: var(--space-2);
  }

  .opponents {
    grid-area: opponents;
    display: flex;
    gap: var(--space-2);
    overflow: auto;
    padding-inline: var(--space-2);
  }

  .board {
    --result-reserved-height: 15rem;
    grid-area: board;
    position: relative;
    margin: var(--space-2) clamp(0.375rem, 5vw - 0.875rem, var(--space-5));
  }

  .with-result {
    --result-height: var(--result-reserved-height);
  }

  .banner {
    grid-area: banner;
    justify-self: center;
    width: min(100% - var(--space-4), 28rem);
    container-type: inline-size;
  }

  .result {
    position: absolute;
    inset: auto var(--space-1) 0;
    max-width: 26rem;
    margin-inline: auto;
    overflow: auto;
    max-height: 100%;
    padding: var(--space-4) var(--space-5) var(--space-5);
    border-top: 4px solid var(--gold);
    border-radius: var(--radius-lg);
    outline: 0;
    background: var(--surface);
    box-shadow: var(--shadow-floating);
    animation:
      rise 400ms var(--ease),
      ignore-taps 400ms;
  }

  /* Ignores taps briefly, because the player may still be tapping when the result appears. */
  @keyframes ignore-taps {
    from,
    to {
      pointer-events: none;
    }
  }

  footer {
    grid-area: actions;
    display: flex;
    justify-content: center;
    padding: 0 var(--space-1) var(--space-2);
  }

  .left-handed footer {
    flex-direction: row-reverse;
  }

  /* A phone with a large default font: the counters move below a title that leaves them no room. */
  @media (max-width: 19rem) {
    header {
      flex-wrap: wrap;
      height: auto;
      padding-block: var(--space-1);
    }

    .name {
      min-width: min-content;
    }

    .stats {
      --stat-width: 2.25rem;
      margin-inline: auto;
    }
  }

  /* Desktop: opponents are in a side column, so that the board keeps its height. */
  @media (min-width: 60rem) and (orientation: landscape) {
    .with-opponents {
      grid-template:
        'header header' auto 'banner opponents' auto 'board opponents' minmax(0, 1fr)
        'actions opponents' auto / minmax(0, 1fr)
        15rem;
    }

    header {
      height: 4rem;
      padding-inline: var(--space-4) var(--space-5);
    }

    .stats {
      gap: var(--space-4);
    }

    .opponents {
      flex-direction: column;
      padding: var(--space-2) var(--space-4);
    }
  }

  /* Phone in landscape: the header and footer become side columns to save height. */
  @media (max-height: 32rem) and (orientation: landscape) {
    main,
    .with-opponents {
      grid-template:
        'header board actions' auto 'opponents board actions' minmax(0, 1fr)
        'banner board actions' auto / 9.25rem minmax(0, 1fr)
        auto;
    }

    header {
      flex-wrap: wrap;
      align-items: start;
      height: auto;
      padding: var(--space-2) 0;
    }

    h1 {
      margin-top: var(--space-1);
      font-size: 1rem;
    }

    .name p {
      display: block;
    }

    .stats {
      --stat-width: initial;
      flex-wrap: wrap;
      gap: var(--space-2);
      width: 100%;
      padding: var(--space-3) 0 0 var(--space-2);
    }

    .opponents {
      flex-direction: column;
      padding: 0 0 var(--space-2) var(--space-2);
    }

    .banner {
      width: calc(100% - var(--space-2));
      margin: 0 0 var(--space-2) var(--space-2);
    }

    .board {
      margin: var(--space-2);
    }

    .left-handed {
      grid-template-areas: 'actions board header' 'actions board opponents' 'actions board banner';
      grid-template-columns: auto minmax(0, 1fr) 9.25rem;
      padding-right: max(env(safe-area-inset-right), var(--space-2));
    }

    footer,
    .left-handed footer {
      flex-direction: column;
      width: 4.75rem;
      min-height: 0;
      padding: var(--space-1);
    }
  }
</style>
