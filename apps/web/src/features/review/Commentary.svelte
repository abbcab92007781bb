<!-- @component The line selector, and the solver's commentary on the selected line. -->
<script lang="ts">
  import { replayMoves, unwrapResult } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import {
    describeWinningLine,
    describeLoss,
    describeSolution,
    describeWin,
    PENDING_COMMENTARY,
  } from '../../domain/solver/commentary.ts';
  import type { Line } from './review-url.ts';
  import type { Review } from './review.svelte.ts';

  let { review }: { review: Review } = $props();

  const { rules, deck, moves } = $derived(review.game);
  const cardsLeft = $derived(unwrapResult(replayMoves(rules, deck, moves)).board.cardsLeft);

  const lineOptions = $derived<{ value: Line; label: string }[]>([
    { value: 'played', label: m.review_linePlayed() },
    ...(review.mistake ? [{ value: 'better', label: m.review_lineBetter() } as const] : []),
    { value: 'shortest', label: m.review_lineShortest() },
  ]);

  const commentary = $derived.by(() => {
    const [verdict, solution] = [review.verdict.current, review.solution.current];
    if (review.line === 'shortest') return solution ? describeSolution(rules, solution) : PENDING_COMMENTARY;
    if (review.line === 'better' && review.mistake) return describeWinningLine(review.mistake);
    if (cardsLeft === 0) return describeWin(rules, moves.length, solution);
    return verdict ? describeLoss(verdict, cardsLeft) : PENDING_COMMENTARY;
  });
</script>

<div class="commentary">
  {#if moves.length > 0}
    <Segmented
      label={m.review_line()}
      hideLabel
      options={lineOptions}
      bind:value={() => review.line, (line) => review.selectLine(line)}
    />
  {/if}
  <p role="status">
    <b>{commentary.title}</b>
    <span class="muted">{commentary.detail}</span>
  </p>
</div>

<style>
  .commentary {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    width: min(100%, 28rem);
    margin-inline: auto;
    font-size: var(--text-sm);
  }

  .commentary :global(label) {
    padding-inline: var(--space-1);
  }

  p {
    display: grid;
    align-content: center;
    gap: 0.125rem;
    /* Fits the longest commentary, so that the board's size is constant. */
    min-height: 3.5rem;
    padding-inline: var(--space-1);
    line-height: 1.2;
    text-align: center;
  }

  b {
    font-size: 1rem;
  }

  /* The side panel of a phone in landscape is too narrow for three options in a row. */
  @media (max-height: 32rem) and (orientation: landscape) {
    .commentary :global(label) {
      flex-basis: 100%;
      min-height: 2rem;
    }
  }

  @media (min-width: 60rem) and (height > 32rem) and (orientation: landscape) {
    .commentary {
      gap: var(--space-4);
      margin-block: auto;
      font-size: 1rem;
    }

    .commentary :global(label) {
      flex-basis: 100%;
    }

    p {
      align-content: start;
      gap: var(--space-2);
      min-height: 9rem;
    }

    b {
      font-size: var(--text-lg);
    }
  }
</style>
