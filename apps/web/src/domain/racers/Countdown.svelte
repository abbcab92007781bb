<script lang="ts">
  import { m } from '@pyramid/messages';
  import { playCue } from '../../lib/ui/cues.ts';
  import TextWithNames from '../../lib/ui/TextWithNames.svelte';
  import type { LiveGame } from '../game-sync/live-game.svelte.ts';
  import { formatRacerName } from './names.ts';

  let { game }: { game: LiveGame } = $props();

  /** A head start makes the countdown long, so only its end is audible. */
  const AUDIBLE_SECONDS = 5;

  const startsAt = $derived((game.view.startsAt ?? 0) + (game.ownRacer?.delayMs ?? 0));
  const seconds = $derived(Math.max(0, Math.ceil((startsAt - game.now) / 1000)));
  const isAudible = $derived(seconds <= AUDIBLE_SECONDS);
  const earlyRacers = $derived(game.racers.filter((racer) => racer.headStartS > 0));

  $effect(() => {
    if (isAudible && seconds > 0) playCue('tick');
  });
</script>

<div class="overlay">
  <div role="timer" aria-label={m.racers_countdownLabel()} aria-live={isAudible ? 'assertive' : 'off'}>
    {#key seconds}<b>{seconds > 0 ? seconds : m.racers_countdownEnd()}</b>{/key}
  </div>
  <!-- A quick match has no lobby in which to say this. -->
  {#if game.view.race?.rated && game.ownRacer}<p>{m.racers_publicMatch()}</p>{/if}
  {#each earlyRacers as racer (racer.playerId)}
    <p>
      <TextWithNames
        text={racer.isYou
          ? m.racers_ownHeadStart({ seconds: racer.headStartS })
          : m.racers_otherHeadStart({ name: formatRacerName(racer), seconds: racer.headStartS })}
      />
    </p>
  {/each}
</div>

<style>
  .overlay {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    place-items: center;
    gap: var(--space-3);
    pointer-events: none;
  }
  p {
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--ivory);
    font-weight: 700;
    text-align: center;
  }
  b {
    display: grid;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--night);
    font-size: clamp(3rem, 14vmin, 5rem);
    font-weight: 800;
    box-shadow:
      0 0 0 0.12em var(--ivory),
      var(--shadow-floating);
    animation: pulse var(--duration-slow) var(--ease);
  }
  @keyframes pulse {
    from {
      scale: 1.25;
    }
  }
</style>
