<!-- @component The animation of a cleared board: a sunrise and suit particles. -->
<script lang="ts">
  import { SUITS } from '@pyramid/core/rules';
  import { untrack } from 'svelte';
  import DesertIllustration from '../../lib/ui/DesertIllustration.svelte';
  import { buildSuitPath } from './pips.ts';

  let { isPlayable }: { isPlayable: boolean } = $props();

  /** The result may need a server round trip. Reserving its space immediately prevents a layout shift. */
  const reservesResultSpace = untrack(() => isPlayable);

  const PARTICLE_SUITS = Array.from({ length: 5 }, () => SUITS).flat();
</script>

<div
  class="victory"
  style:--result-height={reservesResultSpace ? 'var(--result-reserved-height)' : undefined}
>
  <DesertIllustration />
  {#each PARTICLE_SUITS as suit, index (index)}
    <svg
      viewBox="-10 -10 20 20"
      aria-hidden="true"
      style:--turn-fraction={index / PARTICLE_SUITS.length}
      style:--ring={index % 3}
    >
      <path d={buildSuitPath(suit, 20, ['0 0'])} />
    </svg>
  {/each}
</div>

<style>
  .victory {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    width: min(92%, 44rem);
    height: calc(100% - var(--result-height, 0px));
    margin-inline: auto;
    container-type: size;
    pointer-events: none;
    animation: rise 900ms var(--ease);
  }

  svg {
    position: absolute;
    inset: 0;
    width: 7cqmin;
    margin: auto;
    fill: var(--accent);
    opacity: 0;
    rotate: calc(var(--turn-fraction) * 1turn);
    animation: burst 1.5s var(--ease) calc(var(--ring) * 110ms);
  }

  svg:nth-child(even) {
    fill: var(--gold-deep);
  }

  @keyframes burst {
    0%,
    45% {
      opacity: 1;
    }

    to {
      transform: translateY(calc(-62cqmin + var(--ring) * 11cqmin));
    }
  }
</style>
