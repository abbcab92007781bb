<!-- @component A chart of cards left over time. It is also the scrubber: a pointer on it seeks to that time. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { formatRacerName } from '../../domain/racers/names.ts';
  import { formatDuration, formatList } from '../../lib/i18n/format.ts';
  import ChartLine from './ChartLine.svelte';
  import type { Playback } from './playback.svelte.ts';
  import { getFrameAt, type Track } from './timeline.ts';

  let { playback }: { playback: Playback } = $props();

  const MARGIN_PX = { top: 10, right: 14, bottom: 20, left: 28 };
  const MARKER_SPACING_PX = 110;

  let width = $state(0);
  let height = $state(0);
  let isDragging = false;

  const { rules, tracks, durationMs } = $derived(playback.timeline);
  const plotWidth = $derived(Math.max(1, width - MARGIN_PX.left - MARGIN_PX.right));
  const plotHeight = $derived(Math.max(1, height - MARGIN_PX.top - MARGIN_PX.bottom));
  const toX = (atMs: number) => MARGIN_PX.left + (atMs / durationMs) * plotWidth;
  const toY = (cardsLeft: number) => MARGIN_PX.top + (1 - cardsLeft / rules.goalSize) * plotHeight;

  function buildLine(track: Track, seatIndex: number) {
    const { frames } = track;
    const lastFrame = frames.at(-1) ?? frames[0];
    const end = { x: toX(lastFrame.atMs), y: toY(lastFrame.cardsLeft) };
    // A run without a board has no intermediate frames, so only its end marker is drawn.
    if (!lastFrame.board) return { path: '', markers: [end] };

    const steps = frames
      .filter((frame, index) => frame.cardsLeft !== frames[index - 1]?.cardsLeft)
      .map(({ atMs, cardsLeft }) => `H${toX(atMs)}V${toY(cardsLeft)}`);
    // Offsets each run's markers, so that they stay visible where lines overlap.
    const markerCount = Math.ceil(plotWidth / MARKER_SPACING_PX);
    const markers = Array.from(
      { length: markerCount },
      (_, index) => index + (seatIndex + 0.5) / tracks.length,
    )
      .map((position) => (position / markerCount) * durationMs)
      .filter((atMs) => atMs < lastFrame.atMs)
      .map((atMs) => ({ x: toX(atMs), y: toY(getFrameAt(track, atMs).cardsLeft) }));
    return {
      path: `M${toX(0)} ${toY(rules.goalSize)}${steps.join('')}H${end.x}`,
      markers: [...markers, end],
    };
  }

  const lines = $derived(tracks.map(buildLine));
  const playheadX = $derived(toX(playback.atMs));
  /** Constant during playback, because a screen reader would announce every change. */
  const valueText = $derived.by(() => {
    if (playback.isPlaying) return m.replay_playing();
    const standings = tracks
      .map((track) => ({ name: formatRacerName(track.run), ...getFrameAt(track, playback.atMs) }))
      .flatMap(({ name, board }) => (board ? m.replay_racerCardsLeft({ name, count: board.cardsLeft }) : []));
    return m.replay_position({
      time: formatDuration(playback.atMs),
      duration: formatDuration(durationMs),
      standings: formatList(standings),
    });
  });

  // Handles the pointer directly, because on iOS a range input moves only when its thumb is dragged.
  function seekToPointer(event: PointerEvent & { currentTarget: Element }) {
    if (event.type === 'pointerdown') {
      isDragging = true;
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    if (isDragging) playback.seekTo(((x - MARGIN_PX.left) / plotWidth) * durationMs);
  }
</script>

<div class="chart" bind:clientWidth={width} bind:clientHeight={height}>
  <svg
    role="img"
    aria-label={m.replay_chartLabel()}
    onpointerdown={seekToPointer}
    onpointermove={seekToPointer}
    onlostpointercapture={() => (isDragging = false)}
  >
    {#each [0, rules.goalSize / 2, rules.goalSize] as cardsLeft (cardsLeft)}
      <path class="grid" d="M{toX(0)} {toY(cardsLeft)}h{plotWidth}" />
      <text x={toX(0) - 8} y={toY(cardsLeft) + 4} text-anchor="end">{cardsLeft}</text>
    {/each}
    {#each lines as line, seatIndex (seatIndex)}<ChartLine {seatIndex} {...line} />{/each}
    {#if !playback.hasEnded}
      <rect
        class="unplayed"
        x={playheadX}
        y="2"
        width={plotWidth + MARGIN_PX.left + 7 - playheadX}
        height={toY(0) + 4}
      />
    {/if}
    <text x={toX(0)} y={height - 4}>{formatDuration(0)}</text>
    <text x={toX(durationMs / 2)} y={height - 4} text-anchor="middle">{m.replay_cardsLeftAxis()}</text>
    <text x={toX(durationMs)} y={height - 4} text-anchor="end">{formatDuration(durationMs)}</text>
    <path class="playhead" d="M{playheadX} 2m-5 0h10l-5 7zm5 7V{toY(0)}" />
  </svg>
  <input
    type="range"
    aria-label={m.replay_timeLabel()}
    aria-valuetext={valueText}
    max={durationMs}
    value={playback.atMs}
    oninput={({ currentTarget }) => playback.pauseAt(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .chart {
    position: relative;
    min-width: 0;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    user-select: none;
  }
  .chart:focus-within {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
  }
  svg {
    cursor: ew-resize;
    touch-action: none;
  }
  input {
    opacity: 0;
    pointer-events: none;
  }
  text {
    fill: var(--text-muted);
    font-size: var(--text-xs);
  }
  .grid {
    stroke: var(--line);
  }
  .unplayed {
    fill: var(--surface);
    fill-opacity: 0.6;
  }
  .playhead {
    fill: var(--gold);
    stroke: var(--gold-deep);
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
