<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import CardFace from '../../domain/board/CardFace.svelte';
  import DesertIllustration from '../../lib/ui/DesertIllustration.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';

  /** `children` is the call to action. */
  let { children }: { children: Snippet } = $props();

  const DISPLAYED_CARDS = ['Jc', 'Qh', 'Ks'] as const;
</script>

<header>
  <div class="illustration" aria-hidden="true">
    <DesertIllustration />
    {#each DISPLAYED_CARDS as card, index (card)}
      <span translate="no" style:--rotation-step={index - 1}><CardFace {card} /></span>
    {/each}
  </div>
  <div class="text">
    <h1>
      <RichText message={m.home_heading}>{#snippet em(text: string)}<em>{text}</em>{/snippet}</RichText>
    </h1>
    <p class="muted">{m.home_tagline()}</p>
    {@render children()}
  </div>
</header>

<style>
  header,
  .text {
    display: grid;
    gap: clamp(var(--space-2), 1.5vh, var(--space-4));
  }

  h1,
  p {
    text-align: center;
  }

  .illustration {
    position: relative;
    width: min(100%, 40vh);
    margin-inline: auto;
  }

  span {
    position: absolute;
    bottom: 4%;
    left: 17%;
    width: 14%;
    border-radius: 9% / 6.5%;
    background: var(--card-paper);
    box-shadow:
      0 0 0 1px var(--card-edge),
      var(--shadow-raised);
    transform: translateX(calc(var(--rotation-step) * 66%)) rotate(calc(var(--rotation-step) * 11deg));
    transform-origin: bottom;
    animation: rise 600ms var(--ease) calc((var(--rotation-step) + 1) * 80ms) backwards;
  }

  h1 {
    font-size: clamp(1.75rem, min(5.5vh, 8.5vw), 3.25rem);
    letter-spacing: -0.03em;
  }

  em {
    color: var(--accent);
    font-style: normal;
  }

  p {
    margin-bottom: var(--space-1);
    text-wrap: balance;
  }

  @media (min-width: 40rem) and (orientation: landscape) {
    header {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr);
      align-items: center;
      gap: 5vw;
    }

    .illustration {
      order: 1;
      width: min(100%, 95vh);
    }

    h1,
    p {
      text-align: start;
    }
  }
</style>
