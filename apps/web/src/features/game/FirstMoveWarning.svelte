<!-- @component Warns of a rated match's first-move timeout. It replaces `children`, so the layout does not shift. -->
<script lang="ts">
  import { FIRST_MOVE_TIMEOUT_MS } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import { playCue } from '../../lib/ui/cues.ts';
  import RichText from '../../lib/i18n/RichText.svelte';
  import type { LiveGame } from '../../domain/game-sync/live-game.svelte.ts';

  let { game, children }: { game: LiveGame; children: Snippet } = $props();

  const WARNING_THRESHOLD_S = 15;

  const { race, phase, startsAt } = $derived(game.view);
  const isAwaitingFirstMove = $derived(
    race?.rated && phase === 'playing' && game.ownRacer?.run?.moveCount === 0,
  );
  const remainingS = $derived(
    isAwaitingFirstMove
      ? Math.max(0, Math.ceil(((startsAt ?? 0) + FIRST_MOVE_TIMEOUT_MS - game.now) / 1000))
      : Infinity,
  );
  const showsWarning = $derived(remainingS <= WARNING_THRESHOLD_S);

  $effect(() => {
    if (showsWarning) playCue('behind');
  });
</script>

{#if showsWarning}
  <div>
    <p role="alert">
      <RichText message={m.game_firstMoveWarning}>
        {#snippet main(text: string)}<b>{text}</b>{/snippet}
        {#snippet small(text: string)}<small>{text}</small>{/snippet}
      </RichText>
    </p>
    <span role="timer" aria-label={m.game_secondsLeft()}>{remainingS}</span>
  </div>
{:else}
  {@render children()}
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    width: 100%;
    min-height: 3.3rem;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--bad);
    color: var(--on-accent);
  }
  p {
    display: grid;
    line-height: 1.2;
  }
  span {
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
</style>
