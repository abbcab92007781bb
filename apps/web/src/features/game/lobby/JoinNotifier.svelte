<!-- @component Plays a cue when a player joins, and prefixes the document title while the tab is hidden. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import { playCue } from '../../../lib/ui/cues.ts';
  import { isolateBidi } from '../../../lib/i18n/format.ts';
  import type { Racer } from '../../../domain/game-sync/racers.ts';

  let { racers }: { racers: readonly Racer[] } = $props();

  let previousRacers = untrack(() => racers);
  let unseenId = $state<string>();
  const unseenName = $derived(racers.find(({ playerId }) => playerId === unseenId)?.name);

  $effect(() => {
    const joinedRacer = racers.find(
      ({ isYou, playerId }) => !isYou && !previousRacers.some((other) => other.playerId === playerId),
    );
    previousRacers = racers;
    if (!joinedRacer) return;
    playCue('arrival');
    if (document.hidden) unseenId = joinedRacer.playerId;
  });

  $effect(() => {
    if (!unseenName) return;
    const originalTitle = document.title;
    const notificationTitle = (document.title = m.game_playerJoinedTitle({
      name: isolateBidi(unseenName),
      title: originalTitle,
    }));
    return () => {
      if (document.title === notificationTitle) document.title = originalTitle;
    };
  });
</script>

<svelte:document onvisibilitychange={() => (unseenId = undefined)} />
