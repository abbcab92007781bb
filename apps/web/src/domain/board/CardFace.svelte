<script lang="ts">
  import { type Card, getRank, getSuit, getValue } from '@pyramid/core/rules';
  import { hasLetterRank } from './labels.ts';
  import CardArtwork from './CardArtwork.svelte';
  import { buildSuitPath } from './pips.ts';

  interface Props {
    card: Card;
    /** Replaces the artwork with one suit symbol, for small cards. */
    plain?: boolean;
    /** Replaces the corner suit symbol of an A, J, Q or K with its numeric value. */
    showValue?: boolean;
  }

  let { card, plain = false, showValue = false }: Props = $props();

  const rank = $derived(getRank(card));
  const suit = $derived(getSuit(card));
</script>

<!-- A card is 100 by 140. The origin is the corner of its picture. -->
<svg viewBox="-7 -51 100 140" class={suit} aria-hidden="true">
  <!-- Forced dark and forced colours would replace a CSS background, but keep the colour of the rank. -->
  <rect class="sheet" x="-7" y="-51" width="100" height="140" rx="9" />
  {#if rank === 'T'}
    <!-- The 10 is a path, because two glyphs would not fit beside the suit. -->
    <path class="ten" d="M-1-33q8 0 11-7h1v31M35-40c-7 0-10 6-10 14s3 14 10 14 10-6 10-14-3-14-10-14z" />
  {:else}
    <text x="1" y="-9">{rank}</text>
  {/if}
  {#if showValue && hasLetterRank(card)}
    <text class="value" x="88" y="-9">&nbsp;{getValue(card)}</text>
  {:else}
    <path d={buildSuitPath(suit, 33, ['69 -26'])} />
  {/if}
  <g class="picture">
    {#if plain}<path d={buildSuitPath(suit, 56, ['43 43'])} />{:else}<CardArtwork {rank} {suit} />{/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    color: var(--card-black);
    fill: currentColor;
  }

  .sheet {
    fill: var(--card-paper);
  }

  .c {
    color: var(--card-clubs);
  }

  .d {
    color: var(--card-diamonds);
  }

  .h {
    color: var(--card-red);
  }

  text {
    font-size: 51px;
    font-weight: 800;
  }

  .ten {
    fill: none;
    stroke: currentColor;
    stroke-width: 7.5;
  }

  .value {
    font-size: 37px;
    font-weight: 700;
    letter-spacing: -2px;
    text-anchor: end;
  }
</style>
