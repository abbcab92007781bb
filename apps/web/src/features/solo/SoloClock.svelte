<script lang="ts">
  import { m } from '@pyramid/messages';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import Stat from '../../lib/ui/Stat.svelte';
  import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';

  let { game }: { game?: SoloGame } = $props();

  const TICK_INTERVAL_MS = 250;

  // Depends on `game.record`, so that a win or a restart updates the time before the next tick.
  let elapsedMs = $derived(game?.record ? game.elapsedMs : 0);

  $effect(() => {
    const timer = setInterval(() => (elapsedMs = game?.elapsedMs ?? 0), TICK_INTERVAL_MS);
    return () => clearInterval(timer);
  });
</script>

<Stat label={m.solo_time()} value={formatDuration(elapsedMs)} />
