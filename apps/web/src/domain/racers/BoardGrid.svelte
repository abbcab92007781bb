<!--
@component Lays out `children`, each a heading above a board, with the column count that maximizes the card
size.
-->
<script lang="ts">
  import type { RuleSet } from '@pyramid/core/rules';
  import type { Snippet } from 'svelte';
  import { computeLayout } from '../board/geometry.ts';

  interface Props {
    rules: RuleSet;
    boardCount: number;
    singleRow?: boolean;
    children: Snippet;
  }

  let { rules, boardCount, singleRow = false, children }: Props = $props();

  const HEADING_HEIGHT_PX = 44;

  let width = $state(1);
  let height = $state(1);

  const getCardWidth = (columns: number) =>
    computeLayout(rules, {
      width: width / columns,
      height: height / Math.ceil(boardCount / columns) - HEADING_HEIGHT_PX,
    }).cardWidthPx;
  const columns = $derived.by(() => {
    if (singleRow) return boardCount;
    const widths = Array.from({ length: boardCount }, (_, index) => getCardWidth(index + 1));
    return 1 + widths.indexOf(Math.max(...widths));
  });
</script>

<div style:--columns={columns} bind:clientWidth={width} bind:clientHeight={height}>
  {@render children()}
</div>

<style>
  div {
    /* The result overlays no single board in this grid, so `Victory` reserves no space for it. */
    --result-height: 0px;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--space-2) clamp(var(--space-3), 2vw, var(--space-5));
    height: 100%;
  }
  div > :global(*) {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-1);
    container: board / inline-size;
  }
</style>
