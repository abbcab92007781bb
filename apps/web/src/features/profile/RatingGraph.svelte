<!-- @component A line chart of one variant's rating after each rated race. -->
<script lang="ts">
  import type { RatingHistory } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { formatDate } from '../../lib/i18n/dates.ts';

  let { rating }: { rating: RatingHistory } = $props();

  /** The axis limits are multiples of this value. */
  const AXIS_STEP = 50;

  const variantName = $derived(formatRuleSetName(getRuleSet(rating.variant)));
  const [firstPoint, lastPoint] = $derived([rating.history[0], rating.history.at(-1)]);
  const values = $derived(rating.history.map((point) => point.rating));
  const minRating = $derived(Math.min(...values));
  const maxRating = $derived(Math.max(...values));
  const axisMin = $derived(Math.floor((minRating - 1) / AXIS_STEP) * AXIS_STEP);
  const axisMax = $derived(Math.ceil((maxRating + 1) / AXIS_STEP) * AXIS_STEP);
  const linePoints = $derived(values.map((value, index) => `${index},${axisMax - value}`).join(' '));
  const [width, height] = $derived([values.length - 1, axisMax - axisMin]);
</script>

<figure>
  <figcaption>
    <b>{variantName}</b>
    <small class="muted">{m.profile_ratedRaceCount({ count: rating.games })}</small>
    <strong>{rating.rating}</strong>
  </figcaption>
  {#if firstPoint && lastPoint}
    <div class="y-axis axis-labels muted" aria-hidden="true">
      <span>{axisMax}</span><span>{axisMin}</span>
    </div>
    <svg
      viewBox="0 0 {width} {height}"
      preserveAspectRatio="none"
      role="img"
      aria-label={m.profile_ratingGraphLabel({
        variant: variantName,
        firstRating: firstPoint.rating,
        lastRating: lastPoint.rating,
        minRating,
        maxRating,
      })}
    >
      <polygon points="0,{height} {linePoints} {width},{height}" />
      <polyline points={linePoints} />
    </svg>
    <div class="x-axis axis-labels muted">
      <span>{formatDate(firstPoint.at)}</span><span>{formatDate(lastPoint.at)}</span>
    </div>
  {/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-2);
    margin: 0;
    font-variant-numeric: tabular-nums;
  }
  figcaption {
    display: flex;
    grid-column: 1 / -1;
    align-items: baseline;
    gap: var(--space-2);
  }
  strong {
    margin-left: auto;
    color: var(--accent);
    font-size: var(--text-xl);
    font-weight: 800;
  }
  .axis-labels {
    display: flex;
    justify-content: space-between;
    font-size: var(--text-xs);
  }
  .y-axis {
    flex-direction: column;
    line-height: 1;
  }
  .x-axis {
    grid-column: 2;
  }
  svg {
    width: 100%;
    height: 6rem;
    border-block: 1px solid var(--line);
    overflow: visible;
  }
  polygon {
    fill: var(--accent-tint);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
</style>
