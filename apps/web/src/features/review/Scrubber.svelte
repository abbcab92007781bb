<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '@pyramid/messages';
  import { describeMove } from '../../domain/board/steps.ts';
  import type { Review } from './review.svelte.ts';

  let { review }: { review: Review } = $props();

  const { moveIndex, nextMove, moves, mistake, line } = $derived(review);
  const caption = $derived(
    nextMove
      ? m.review_moveCaption({
          moveNumber: moveIndex + 1,
          moveCount: moves.length,
          move: describeMove(nextMove),
        })
      : m.review_endCaption(),
  );
</script>

<div class="scrubber">
  <p class="muted" aria-live={review.isPlaying ? 'off' : 'polite'}>{moves.length > 0 ? caption : ''}</p>
  {#if mistake && line === 'played'}
    <button
      aria-label={m.review_goToMistake()}
      style:--offset-ratio={mistake.at / moves.length}
      onclick={() => review.seek(mistake.at)}
    >
      <X size={16} strokeWidth={4} />
    </button>
  {/if}
  <input
    type="range"
    aria-label={m.review_position()}
    aria-valuetext={caption}
    max={moves.length}
    disabled={moves.length === 0}
    value={moveIndex}
    oninput={({ currentTarget }) => review.seek(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .scrubber {
    --thumb-size: 1rem;
    display: grid;
    width: min(100% - var(--space-4), 28rem);
    margin-inline: auto;
  }

  p {
    grid-row: 3;
    min-height: 1.1em;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: center;
  }

  /* Positioned above the track, at the thumb's offset for the losing move. */
  button {
    position: relative;
    left: calc(var(--offset-ratio) * (100% - var(--thumb-size)) + var(--thumb-size) / 2);
    display: grid;
    grid-row: 1;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    margin-block: -1rem -0.5rem;
    color: var(--bad);
    translate: -50%;
  }

  input {
    grid-row: 2;
    width: 100%;
    height: 2.25rem;
    margin: 0;
    accent-color: var(--accent);
    cursor: pointer;
  }
</style>
