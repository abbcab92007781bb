<!-- @component The playback of a finished game: its boards, the chart and the controls. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Gauge from '@lucide/svelte/icons/gauge';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { GameView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { type Snippet, untrack } from 'svelte';
  import Table from '../../domain/board/Table.svelte';
  import TableAction from '../../domain/board/TableAction.svelte';
  import Badge from '../../lib/ui/Badge.svelte';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import Stat from '../../lib/ui/Stat.svelte';
  import Chart from './Chart.svelte';
  import { Playback } from './playback.svelte.ts';
  import ReplayBoards from './ReplayBoards.svelte';
  import { getNextMoveTime, getPreviousMoveTime, buildTimeline } from './timeline.ts';
  import { syncPlaybackWithUrl } from './position-params.svelte.ts';

  interface Props {
    game: GameView;
    title: string;
    subtitle: string;
    backHref: string;
    /** Replaces the buttons that step through the moves. */
    links?: Snippet;
    /** Whether the playback position is kept in the URL. */
    syncsWithUrl?: boolean;
    /** Called END_DELAY_MS after playback ends. */
    ondone?: () => void;
  }

  let { game, title, subtitle, backHref, links, syncsWithUrl = false, ondone }: Props = $props();

  const SEEK_STEP_MS = 10_000;
  const END_DELAY_MS = 6000;

  const timeline = buildTimeline(untrack(() => game));
  const playback = new Playback(timeline);
  if (untrack(() => syncsWithUrl)) syncPlaybackWithUrl(playback);

  const KEY_HANDLERS: Record<string, () => void> = {
    ' ': () => playback.togglePlaying(),
    ArrowLeft: () => playback.pauseAt(getPreviousMoveTime(timeline, playback.atMs)),
    ArrowRight: () => playback.pauseAt(getNextMoveTime(timeline, playback.atMs)),
    PageUp: () => playback.seekTo(playback.atMs - SEEK_STEP_MS),
    PageDown: () => playback.seekTo(playback.atMs + SEEK_STEP_MS),
    Home: () => playback.seekTo(0),
    End: () => playback.seekTo(Infinity),
    ArrowUp: () => playback.shiftSpeed(1),
    ArrowDown: () => playback.shiftSpeed(-1),
  };

  function onkeydown(event: KeyboardEvent) {
    const handleKey = KEY_HANDLERS[event.key];
    // Alt with an arrow key navigates the history, and Space activates the focused button.
    const activatesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!handleKey || event.altKey || event.metaKey || event.ctrlKey || activatesButton) return;
    event.preventDefault();
    handleKey();
  }

  $effect(() => {
    if (!playback.hasEnded) return;
    const timer = setTimeout(() => ondone?.(), END_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document {onkeydown} />

<Table rules={timeline.rules} {title} {subtitle} {backHref}>
  {#snippet stats()}
    <Badge tone="accent" icon={RotateCcw}>{m.replay_title()}</Badge>
    <Stat label={m.replay_timeLabel()} value={formatDuration(playback.atMs)} />
  {/snippet}

  <div>
    <ReplayBoards {playback} />
    <Chart {playback} />
  </div>

  {#snippet actions()}
    {#if !links}
      <TableAction icon={ChevronFirst} disabled={playback.atMs === 0} onclick={KEY_HANDLERS.Home}>
        {m.replay_seekToStart()}
      </TableAction>
      <TableAction icon={ChevronLeft} disabled={playback.atMs === 0} onclick={KEY_HANDLERS.ArrowLeft}>
        {m.replay_previousMove()}
      </TableAction>
    {/if}
    <TableAction icon={playback.isPlaying ? Pause : Play} onclick={KEY_HANDLERS[' ']}>
      {playback.isPlaying ? m.replay_pause() : m.replay_play()}
    </TableAction>
    {#if !links}
      <TableAction icon={ChevronRight} disabled={playback.hasEnded} onclick={KEY_HANDLERS.ArrowRight}>
        {m.replay_nextMove()}
      </TableAction>
    {/if}
    <TableAction icon={Gauge} onclick={() => playback.cycleSpeed()}>
      {m.replay_speed({ speed: playback.speed })}
    </TableAction>
    {@render links?.()}
  {/snippet}
</Table>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) clamp(4.5rem, 15vh, 9rem) / minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }
</style>
