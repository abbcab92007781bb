<script lang="ts">
  import { type Slot, UNSEEN } from '@pyramid/core/rules';
  import CardBack from './CardBack.svelte';
  import CardFace from './CardFace.svelte';
  import type { CardView } from './card-view.ts';
  import MarkRing from './MarkRing.svelte';
  import { isFaceVisible } from './placement.ts';

  interface Props {
    view: CardView;
    /** Whether the element has `data-card` while its face is visible. */
    hasCardAttribute: boolean;
    plain: boolean;
    showValue: boolean;
    onpick?: (slot: Slot) => void;
  }

  let { view, hasCardAttribute, plain, showValue, onpick }: Props = $props();

  const REMOVED_CARD_LAYER = 120;
  const DEAL_STEP_MS = 7;

  const card = $derived(view.card);
  const attributes = $derived.by(() => {
    const { state, zone, faceUp, x, y, layer, label, selected, mark } = view;
    const isRaised = selected || mark !== undefined;
    return {
      classes: ['card', state, zone, { 'face-down': !faceUp, visible: label, selected, raised: isRaised }],
      // Round to whole pixels, because a composited layer blurs at a fractional offset. The first
      // `translate` applies in browsers without `round()`.
      style: `translate:${x}em ${y}em;translate:round(${x}em,1px) round(${y}em,1px);z-index:${state === 'removed' ? REMOVED_CARD_LAYER : layer + Number(isRaised)}`,
      cardCode: hasCardAttribute && isFaceVisible(view) ? card : undefined,
      ariaHidden: label ? undefined : true,
    };
  });
</script>

{#snippet body()}
  <span class="body" translate="no" style:animation-delay="{view.slot * DEAL_STEP_MS}ms">
    {#if view.zone === 'tableau' && !view.faceUp}
      <CardBack />
    {:else if card !== UNSEEN}
      <CardFace {card} {plain} {showValue} />
    {:else}
      <svg class="blank" />
    {/if}
    {#if view.mark}<MarkRing mark={view.mark} />{/if}
  </span>
{/snippet}

<!-- Decorative animations apply only to `.body`, so that they never move the tap target. -->
{#if onpick}
  <button
    class={attributes.classes}
    style={attributes.style}
    data-card={attributes.cardCode}
    data-spot={view.slot}
    aria-label={view.label}
    aria-hidden={attributes.ariaHidden}
    aria-disabled={!view.isSelectable}
    aria-pressed={view.selected}
    tabindex={view.isSelectable ? 0 : -1}
    onclick={() => onpick(view.slot)}
  >
    {@render body()}
  </button>
{:else}
  <div
    class={attributes.classes}
    style={attributes.style}
    data-card={attributes.cardCode}
    data-spot={view.slot}
    aria-label={view.label}
    aria-hidden={attributes.ariaHidden}
    role="img"
  >
    {@render body()}
  </div>
{/if}

<style>
  /* The board sets the font size to a card's width, so 1em is one card across. */
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: 1em;
    height: 1.4em;
    outline: 0;
    contain: size layout;
    forced-color-adjust: none;
    pointer-events: none;
    transition: translate 180ms var(--ease);
  }

  .visible {
    pointer-events: auto;
  }

  /* A touch drags the card instead of scrolling the page. */
  button {
    touch-action: pinch-zoom;
  }

  .card:global([data-dragging]) {
    z-index: 300 !important;
    cursor: grabbing;
    transition: none;
    will-change: transform;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  .body {
    position: absolute;
    inset: 0;
    isolation: isolate;
    border-radius: 0.09em;
    /* WebKit would clip this shadow if it were on the <svg>. */
    box-shadow:
      0 0 0 1px var(--card-edge),
      0 0.03em 0.08em var(--shade);
    /* Stops inheritance from `.card`, so that changes to it do not restyle the artwork. */
    cursor: auto;
    pointer-events: none;
    transition:
      transform var(--duration-fast) var(--ease),
      opacity var(--duration-fast);
  }

  /* A separate compositor layer, so that a change to one card does not repaint its neighbours. */
  button > .body {
    will-change: transform;
  }

  :global(.dealt) > .tableau > .body {
    animation: deal var(--duration-slow) var(--ease) backwards;
  }

  .body > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    border-radius: inherit;
  }

  .blank {
    background: var(--card-paper);
  }

  .buried > .body {
    box-shadow: none;
  }

  /* A stock card is rotated edge-on, so that it flips face up when it is drawn. */
  .stock.face-down > .body {
    transform: scaleX(0);
  }

  .stock > .body,
  .waste > .body {
    transition-duration: 180ms;
  }

  /* Darkens only the background, so that the rank keeps its contrast. */
  .covered:not(.raised) :global(.sheet) {
    fill: var(--card-dim);
  }

  /* The artwork would show through the gap between the covering cards. */
  .covered :global(.picture) {
    opacity: 0;
  }

  /* Without colour: covered is darker, and selected is lifted inside a solid ring. */
  .selected > .body {
    transform: translateY(-2px);
    box-shadow:
      0 0 0 0.07em var(--gold),
      0 0.15em 0.3em var(--shade);
  }

  .selected :global(.sheet) {
    fill: var(--card-lit);
    stroke: var(--lapis);
    stroke-width: 7;
  }

  .card:focus-visible > .body {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }

  .card:focus-visible:not(.selected) > .body {
    box-shadow: 0 0 0 2px var(--page);
  }

  .removed > .body {
    opacity: 0;
    transform: translateY(-0.55em) scale(1.12);
    transition:
      transform var(--duration-slow) var(--ease),
      opacity var(--duration-slow) ease-in;
  }

  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 -0.5em;
    }
  }
</style>
