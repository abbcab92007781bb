<!-- @component The draw and reset button, with the stock's card count and remaining passes. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Ban from '@lucide/svelte/icons/ban';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Board } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import type { Point } from './geometry.ts';
  import { buildStockView } from './labels.ts';
  import { type Mark, appendMarkLabel } from './marks.ts';
  import MarkRing from './MarkRing.svelte';

  interface Props {
    board: Board;
    position: Point;
    plain: boolean;
    mark?: Mark;
    onturn?: () => void;
  }

  let { board, position, plain, mark, onturn }: Props = $props();

  const { count, isExhausted, passesLabel, label } = $derived(buildStockView(board));
  const roleAttributes = $derived(
    onturn ? { 'aria-disabled': isExhausted, onclick: onturn } : { role: 'img' },
  );
</script>

<svelte:element
  this={onturn ? 'button' : 'div'}
  class={[
    'draw-button',
    { exhausted: isExhausted, raised: !isExhausted && (count === 0 || board.rules.openStock) },
  ]}
  style:translate="{position.x}em {position.y}em"
  data-stock
  data-spot="turn"
  aria-label={appendMarkLabel(label, mark)}
  {...roleAttributes}
>
  {#if isExhausted}
    <Ban size="0.46em" />
  {:else if count === 0}
    <RefreshCw size="0.46em" />
  {:else if board.rules.openStock}
    <ArrowRight size="0.46em" />
  {/if}
  {#if !plain}
    {#if count > 0}
      <span class="count" translate="no">{count}</span>
    {:else}
      <small>{isExhausted ? m.board_exhaustedCaption() : m.board_resetCaption()}</small>
    {/if}
  {/if}
  {#if mark}<MarkRing {mark} />{/if}
</svelte:element>
{#if passesLabel && !plain}
  <div class="passes muted" style:translate="{position.x}em {position.y}em" aria-hidden="true">
    <small>{passesLabel}</small>
  </div>
{/if}

<style>
  .draw-button {
    position: absolute;
    top: 0;
    left: 0;
    width: 1em;
    height: 1.4em;
    border-radius: 0.09em;
    /* Above every card, so that a card in transition never intercepts a tap on the stock. */
    z-index: 200;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.06em;
    touch-action: pinch-zoom;
  }

  .raised {
    background: var(--surface);
    color: var(--accent);
    box-shadow:
      inset 0 0 0 2px var(--accent),
      var(--shadow-raised);
  }

  .exhausted {
    border: 1px dashed var(--line-strong);
    color: var(--text-muted);
    cursor: default;
  }

  .count {
    width: 1.7em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--night);
    font-size: 0.29em;
    font-weight: 800;
    line-height: 1.7;
    text-align: center;
  }

  small {
    font-size: max(0.6875rem, 0.16em);
    font-weight: 700;
    white-space: nowrap;
  }

  .passes {
    position: absolute;
    top: 1.43em;
    display: flex;
    justify-content: center;
    width: 1em;
    pointer-events: none;
  }
</style>
