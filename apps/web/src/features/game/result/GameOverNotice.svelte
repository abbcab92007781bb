<!-- @component Says how the game ended while `ResultDelay` holds back the result. It takes no input. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import { describeOutcome } from '../../../domain/racers/outcome.ts';

  let { game }: { game: LiveGame } = $props();

  const headline = $derived.by(() => {
    if (game.view.kind !== 'daily' && game.racers.length > 1) return describeOutcome(game.racers).headline;
    return game.ownRacer?.fewestLeft === 0 ? m.game_cleared() : m.game_runEnded();
  });
</script>

<!-- The result that follows has the same text, and takes the focus. -->
<p aria-hidden="true">{headline}</p>

<style>
  p {
    position: absolute;
    z-index: 4;
    inset: auto 0 12%;
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    padding: var(--space-3) var(--space-5);
    border-radius: 2rem;
    background: var(--lapis-deep);
    color: var(--gold);
    box-shadow:
      inset 0 0 0 2px var(--gold),
      var(--shadow-floating);
    font-size: var(--text-xl);
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
    pointer-events: none;
    animation: rise var(--duration-slow) var(--ease);
  }
</style>
