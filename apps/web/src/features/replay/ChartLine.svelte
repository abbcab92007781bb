<!-- @component One run's line and markers, as SVG elements for the chart or for the legend above its board. -->
<script lang="ts">
  import type { Point } from '../../domain/board/geometry.ts';
  import { getLineStyle } from './line-styles.ts';

  let { seatIndex, path, markers }: { seatIndex: number; path: string; markers: readonly Point[] } = $props();

  const { color, dashes, marker, isHollow } = $derived(getLineStyle(seatIndex));
</script>

<g style:stroke={color} stroke-width="2">
  <path class="line" d={path} fill="none" stroke-dasharray={dashes} />
  {#each markers as { x, y }, index (index)}
    <path
      d={marker}
      transform="translate({x} {y})"
      stroke-width="1.5"
      style:fill={isHollow ? 'var(--surface)' : color}
    />
  {/each}
</g>
