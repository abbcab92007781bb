<!-- @component All boards of a replay. Clicking a board enlarges it and hides the others. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import BoardGrid from '../../domain/racers/BoardGrid.svelte';
  import { formatRacerName } from '../../domain/racers/names.ts';
  import type { Playback } from './playback.svelte.ts';
  import ReplayBoard from './ReplayBoard.svelte';

  let { playback }: { playback: Playback } = $props();

  const enlarged = $derived(playback.enlargedTrack);
  const { rules, tracks } = $derived(playback.timeline);
  const visibleTracks = $derived(enlarged ? [enlarged] : tracks);
</script>

<BoardGrid {rules} boardCount={visibleTracks.length}>
  {#each visibleTracks as track (track)}
    {const name = $derived(formatRacerName(track.run))}
    <div role="group" aria-label={name}>
      <ReplayBoard {playback} {track} />
      {#if tracks.length > 1}
        {const label = $derived(enlarged ? m.replay_showAllBoards() : m.replay_enlargeBoard({ name }))}
        <button
          class={{ enlarged }}
          aria-label={label}
          title={label}
          onclick={() => (playback.enlargedTrack = enlarged ? undefined : track)}
        ></button>
      {/if}
    </div>
  {/each}
</BoardGrid>

<style>
  button {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    cursor: zoom-in;
  }
  .enlarged {
    cursor: zoom-out;
  }
</style>
