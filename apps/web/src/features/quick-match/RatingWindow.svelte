<!-- @component The viewer's rating, and the range of opponent ratings that the search currently accepts. -->
<script lang="ts">
  import type { Seek } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import Stat from '../../lib/ui/Stat.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { seek }: { seek: Seek | undefined } = $props();

  /** The `seek.window` at which the bar is full. */
  const MAX_DISPLAYED_WINDOW = 900;

  const fillRatio = $derived(
    seek ? Math.min(1, (seek.window ?? MAX_DISPLAYED_WINDOW) / MAX_DISPLAYED_WINDOW) : 0,
  );
</script>

<div class="window">
  <Stat large label={m.quickMatch_ownRating()} value={seek?.rating ?? '…'} />
  <div class="bar"><span style:scale="{fillRatio} 1"></span></div>
  <p>
    {#if !seek}
      {m.quickMatch_starting()}
    {:else if seek.window === null}
      <RichText message={m.quickMatch_anyRating} />
    {:else}
      <RichText
        message={m.quickMatch_ratingRange}
        inputs={{ min: Math.max(0, seek.rating - seek.window), max: seek.rating + seek.window }}
      />
    {/if}
  </p>
</div>

<style>
  .window {
    display: grid;
    gap: var(--space-3);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .bar {
    position: relative;
    display: grid;
    height: 0.75rem;
    border-radius: 1rem;
    background: var(--sunken);
  }
  span {
    border-radius: inherit;
    background: var(--gold);
    transition: scale 1s linear;
  }
  .bar::after {
    content: '';
    position: absolute;
    inset: -0.3rem calc(50% - 2px);
    border-radius: 2px;
    background: var(--text);
  }
</style>
