<!-- @component One run at the playback position: its racer's name, its chart legend and its board. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { m } from '@pyramid/messages';
  import Board from '../../domain/board/Board.svelte';
  import RacerName from '../../domain/racers/RacerName.svelte';
  import Badge from '../../lib/ui/Badge.svelte';
  import { formatDuration, formatOrdinal } from '../../lib/i18n/format.ts';
  import RichText from '../../lib/i18n/RichText.svelte';
  import ChartLine from './ChartLine.svelte';
  import type { Playback } from './playback.svelte.ts';
  import { getFrameAt, type Track } from './timeline.ts';

  let { playback, track }: { playback: Playback; track: Track } = $props();

  const { run } = $derived(track);
  const { tracks } = $derived(playback.timeline);
  const frame = $derived(getFrameAt(track, playback.atMs));
  const cardsLeft = $derived(playback.hasEnded ? run.fewestLeft : frame.cardsLeft);
</script>

<header>
  <b><RacerName racer={run} /></b>
  <span class="standing">
    <svg width="34" height="12" aria-hidden="true">
      <ChartLine seatIndex={tracks.indexOf(track)} path="M0 6h28" markers={[{ x: 28, y: 6 }]} />
    </svg>
    {#if frame.board || frame !== track.frames[0]}
      <span>
        {#if cardsLeft === 0}<b>{m.replay_cleared()}</b>{:else}<RichText
            message={m.replay_cardsLeft}
            inputs={{ count: cardsLeft }}
          >
            {#snippet value(text: string)}<b>{text}</b>{/snippet}
          </RichText>{/if}
      </span>
    {/if}
    {#if playback.hasEnded && run.place && tracks.length > 1}
      <Badge tone={run.place === 1 ? 'gold' : 'neutral'}>{formatOrdinal(run.place)}</Badge>
    {/if}
  </span>
</header>
{#if frame.board}
  <Board board={frame.board} />
{:else}
  <p class="muted">
    <Ghost size={40} />
    {m.replay_hiddenGhost({ count: run.fewestLeft, time: formatDuration(run.scored?.timeMs ?? 0) })}
  </p>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-self: center;
    column-gap: var(--space-3);
    max-width: 100%;
    padding: 0.125rem var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: var(--text-sm);
  }
  header > b {
    display: flex;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    min-height: 1.35rem;
  }
  .standing {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 1.35rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  p {
    display: grid;
    place-content: center;
    justify-items: center;
    justify-self: center;
    gap: var(--space-2);
    max-width: 18rem;
    font-size: var(--text-sm);
    text-align: center;
  }

  @container (max-width: 16rem) {
    header {
      flex-direction: column;
      padding: 0 var(--space-1);
      border-radius: var(--radius);
      font-size: var(--text-xs);
      justify-self: stretch;
    }
  }
</style>
