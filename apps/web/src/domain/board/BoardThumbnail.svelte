<!--
@component A run's progress as one rectangle per slot. It fills its container's width and uses
`currentColor`.
-->
<script lang="ts">
  import { hasSlot, PYRAMID_ROWS, type RuleSet, type SlotSet } from '@pyramid/core/rules';
  import { getPyramidCells } from './geometry.ts';

  let { rules, cleared }: { rules: RuleSet; cleared: SlotSet } = $props();

  const ROW_HEIGHT = 0.8;
  const RESERVE_ROW_HEIGHT = 0.5;
  const RESERVES_TOP = PYRAMID_ROWS * ROW_HEIGHT + 0.35;

  const width = $derived(Math.max(PYRAMID_ROWS, rules.reserves.length));
  const cells = $derived([
    ...getPyramidCells(rules).map(({ x, y }) => ({
      x: x + (width - PYRAMID_ROWS) / 2,
      y: y * ROW_HEIGHT,
      height: ROW_HEIGHT,
    })),
    ...rules.reserves.flatMap((pile, index) =>
      pile.map((_, level) => ({
        x: index + (width - rules.reserves.length) / 2,
        y: RESERVES_TOP + level * RESERVE_ROW_HEIGHT,
        height: RESERVE_ROW_HEIGHT,
      })),
    ),
  ]);
  const height = $derived(Math.max(...cells.map((cell) => cell.y + cell.height)));
</script>

<svg viewBox="0 0 {width} {height}" aria-hidden="true">
  {#each cells as { x, y, height }, slot (slot)}
    <rect
      class={{ cleared: hasSlot(cleared, slot) }}
      x={x + 0.07}
      {y}
      width="0.86"
      height={height - 0.14}
      rx="0.12"
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 100%;
    fill: currentColor;
  }

  .cleared {
    fill-opacity: 0.16;
  }
</style>
