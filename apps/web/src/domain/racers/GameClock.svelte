<!-- @component A race counts down to its limit. A daily, and a race that is over, show the time taken. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { playCue } from '../../lib/ui/cues.ts';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import { clockShown } from '../../lib/ui/preferences.ts';
  import Stat from '../../lib/ui/Stat.svelte';
  import EdgeGlow from './EdgeGlow.svelte';
  import type { LiveGame } from '../game-sync/live-game.svelte.ts';

  let { game }: { game: LiveGame } = $props();

  const URGENT_SECONDS = 15;
  const TICKING_SECONDS = 10;

  const { startsAt, endsAt, race, phase } = $derived(game.view);
  const isCountingDown = $derived(race !== null && phase !== 'over');
  const secondsLeft = $derived(Math.ceil((endsAt - Math.max(game.now, startsAt ?? 0)) / 1000));
  const urgent = $derived(isCountingDown && secondsLeft <= URGENT_SECONDS);
  const showsWarning = $derived(urgent && phase === 'playing' && game.ownRacer?.end === null);
  const isTicking = $derived(showsWarning && secondsLeft <= TICKING_SECONDS);

  $effect(() => {
    if (isTicking && secondsLeft > 0) playCue('tick');
  });
</script>

{#if isCountingDown && (clockShown.current || urgent)}
  <Stat label={m.racers_timeLeft()} value={formatDuration(secondsLeft * 1000)} {urgent} />
{:else if clockShown.current}
  <Stat label={m.racers_timeElapsed()} value={formatDuration(game.now - (startsAt ?? 0))} />
{/if}
{#if isTicking}{#key secondsLeft}<EdgeGlow tone="bad" />{/key}{/if}
<p class="visually-hidden" aria-live="polite">{showsWarning ? m.racers_timeWarning() : ''}</p>
