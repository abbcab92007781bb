<!--
@component A card's picture, in an 86 by 82 panel. Shapes of one colour share a path to reduce the element
count.
-->
<script lang="ts">
  import type { Rank, Suit } from '@pyramid/core/rules';
  import { buildPipsPath, buildSuitPath } from './pips.ts';

  let { rank, suit }: { rank: Rank; suit: Suit } = $props();

  const ROBE_PATH = 'M8 82c2-11 14-16 26-17h18c12 1 24 6 26 17z';
  const COLLAR_PATH = 'M27 67q17 16 35 0';
  const BEADS_PATH = 'M20 71q24 19 48 0';
</script>

{#if rank === 'J'}
  <!-- Anubis -->
  <rect width="86" height="82" rx="5" class="panel" />
  <circle cx="42" cy="36" r="28" class="gold" />
  <path d={ROBE_PATH} />
  <path d="M35 46h20v22q-10 6-20 0z" class="ink" />
  <path d={COLLAR_PATH} class="gold-line collar" />
  <path d={BEADS_PATH} class="gold-line beads" />
  <path d="M50 25c12 0 17 12 17 26v23H51z" class="lapis" />
  <path d="M55 38h10M52 46h15M51 54h16M51 62h16M51 70h16" class="gold-line" stroke-width="2.5" />
  <path d="M34 28l2-24 9 19 8-20 4 25c2 9-1 19-7 24l-14-3c-6-3-15-2-24-5-3-2-3-5 0-6l16-5z" class="ink" />
  <path d="M52 13l2 13h-6zM32 35q5-5 11-1-5 4-11 1zM16 42.5l14 1v1l-14-1z" class="gold" />
{:else if rank === 'Q'}
  <!-- A queen in the flat-topped crown -->
  <rect width="86" height="82" rx="5" class="panel" />
  <circle cx="41" cy="38" r="29" class="paper" />
  <path d={ROBE_PATH} />
  <path d="M27 28l-2 8-5 9 4.5 2-.5 3 2 1.5-1 2.5c0 7 5 7 12 4l-1 10q9 7 19 0c-3-9-3-18 0-27z" class="skin" />
  <path d="M26 29L37 4l36 10-17 30-11-9z" class="lapis" />
  <path
    d="M26 29l19 6 11 9M32 16l32 13M27 25q-7-5-1-11M45 50a2 2 0 1 1 0 .1{COLLAR_PATH}"
    class="gold-line"
    stroke-width="4"
  />
  <path d="M28 40q4-4 9-.5h5v1.2h-5q-5 2.5-9-.7z" class="ink" />
  <path d="M24 50l6 1.5-5 2z" class="lips" />
  <path d={BEADS_PATH} class="gold-line beads" />
{:else if rank === 'K'}
  <!-- A pharaoh in the striped headcloth -->
  <rect width="86" height="82" rx="5" class="panel" />
  <path d={ROBE_PATH} />
  <path d="M43 6C30 6 24 12 21 22L10 55l15 7v20h11V62h14v20h11V62l15-7-11-33C62 12 56 6 43 6z" class="gold" />
  <path
    d="M22 20l10 5M19 28l12 4M16.5 36L31 39M14 44l18 2M11.5 52L34 53M25 65h11M25 72h11M25 79h11M30 10l6 12M64 20l-10 5M67 28l-12 4M69.5 36L55 39M72 44l-18 2M74.5 52L52 53M50 65h11M50 72h11M50 79h11M56 10l-6 12"
    class="stripes"
  />
  <path d="M56 26H30v15c0 8 3 12 6 15v10h14V56c3-3 6-7 6-15z" class="skin" />
  <path d="M29 22h28v5H29z" />
  <path d="M30 36h2q4-4 8 .5-4 3-8 .5h-2zM56 36h-2q-4-4-8 .5 4 3 8 .5h2z" class="ink" />
  <path d="M33 31.5q4-2 7 0M53 31.5q-4-2-7 0M40.5 44.5l2.5 1 2.5-1M38.5 50h9" class="ink-line" />
  <path d="M40 56h6l1.5 18h-9zM43 8c6 3 3 9 1.5 15h-3C40 17 37 11 43 8z" class="lapis" />
{:else}
  <path d="M0 80h86L43 0z" class="panel pyramid" />
  {#if rank === 'A'}
    <!-- The winged sun -->
    <path d="M24 27C16 24 8 24 1 26c1 12 8 24 24 27zM62 27c8-3 16-3 23-1-1 12-8 24-24 27z" class="lapis" />
    <path
      d="M22 33L4 32m18 7L7 40m16 4-10 3M64 33l18-1m-18 7 15 1m-16 4 10 3"
      class="gold-line"
      stroke-width="2"
    />
    <circle cx="43" cy="41" r="23.25" class="paper sun" />
  {/if}
  <path d={rank === 'A' ? buildSuitPath(suit, 29, ['43 41']) : buildPipsPath(rank, suit)} />
{/if}

<style>
  .panel {
    fill: var(--card-panel);
  }

  /* Only the first segment, the base, is stroked. */
  .pyramid {
    stroke: var(--gold);
    stroke-width: 3;
    stroke-dasharray: 85.9 999;
  }

  .paper {
    fill: var(--card-paper);
  }

  .sun {
    stroke: var(--gold);
    stroke-width: 3.5;
  }

  .gold {
    fill: var(--gold);
  }

  .gold-line {
    fill: none;
    stroke: var(--gold);
  }

  .collar {
    stroke-width: 5;
  }

  .beads {
    stroke-width: 2.5;
    stroke-dasharray: 3 2;
  }

  .lapis {
    fill: var(--lapis);
  }

  .stripes {
    stroke: var(--lapis);
    stroke-width: 3.6;
  }

  .ink {
    fill: var(--card-black);
  }

  .ink-line {
    fill: none;
    stroke: var(--card-black);
    stroke-width: 1.2;
  }

  .skin {
    fill: var(--card-skin);
  }

  .lips {
    fill: var(--card-red);
  }
</style>
