<script lang="ts">
  import type { Solution } from '@pyramid/core/solver';
  import { m } from '@pyramid/messages';
  import Celebration from '../../domain/celebration/Celebration.svelte';
  import ChallengeButton from '../../domain/challenge-link/ChallengeButton.svelte';
  import { buildSoloChallengeSource } from '../../domain/challenge-link/source.ts';
  import { loadResults, setPar } from '../../domain/saved-games/results.ts';
  import Par from '../../domain/solver/Par.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import ReviewButton from './ReviewButton.svelte';
  import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';
  import { buildWinMedals } from './win-medals.ts';
  import WinActions from './WinActions.svelte';

  let { game, isDealing, ondeal }: { game: SoloGame; isDealing: boolean; ondeal: () => unknown } = $props();

  const { id, rules, deck, log, hinted } = $derived(game.record);
  const source = $derived(buildSoloChallengeSource(game.record));

  let par = $state<number>();

  /** Empty for a game that has no result, because it was taken over part-way. */
  const medals = $derived.by(() => {
    const results = loadResults();
    const result = results.find((candidate) => candidate.id === id);
    const undoCount = log.filter(([move]) => move === 'undo').length;
    return result ? buildWinMedals({ rules, result, undoCount, par }, results) : [];
  });

  function applySolution(solution: Solution) {
    par = solution.shortest ? solution.moves?.length : undefined;
    setPar(id, solution);
  }
</script>

<div class="summary">
  <Celebration {medals}><h2>{hinted ? m.solo_wonWithHints() : m.solo_won()}</h2></Celebration>
  <Par {rules} {deck} moves={log.length} onsolve={applySolution} />
</div>
<WinActions>
  <Button variant="primary" busy={isDealing} onclick={ondeal}>{m.solo_playAgain()}</Button>
  <ReviewButton {game} />
  {#if source}<ChallengeButton {source} />{:else}<Button href="/race">{m.solo_raceFriend()}</Button>{/if}
</WinActions>

<style>
  .summary {
    display: grid;
    gap: var(--space-2);
    text-align: center;
  }

  h2 {
    color: var(--heading-color);
    font-size: clamp(var(--text-lg), 6vw, var(--text-xl));
  }
</style>
