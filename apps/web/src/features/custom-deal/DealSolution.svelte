<!-- @component Requests the shortest win of `deal` and lists its steps. Unmounting aborts the request. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { createInitialBoard } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { describeStep, splitIntoSteps } from '../../domain/board/steps.ts';
  import { buildReviewPath } from '../../domain/deal/link.ts';
  import { markDealRevealed } from '../../domain/saved-games/revealed-deals.ts';
  import { describeSolution } from '../../domain/solver/commentary.ts';
  import { AsyncResult } from '../../domain/solver/async-result.svelte.ts';
  import { requestShortestWin } from '../../domain/solver/requests.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { capitalizeText } from '../../lib/i18n/format.ts';
  import Notice from '../../lib/ui/Notice.svelte';
  import type { LinkedGame } from '../../domain/deal/link.ts';

  let { deal, onclose }: { deal: LinkedGame; onclose: () => void } = $props();

  const solution = new AsyncResult((signal) =>
    requestShortestWin(createInitialBoard(deal.rules, deal.deck), signal),
  );
  const commentary = $derived(solution.current && describeSolution(deal.rules, solution.current));
  const winningMoves = $derived(solution.current?.moves);

  $effect(() => {
    if (winningMoves) markDealRevealed(deal.deck);
  });
</script>

<Dialog title={m.customDeal_solutionTitle()} {onclose}>
  <div role="status">
    {#if commentary}
      <h3>{commentary.title}</h3>
      <p class="muted">{commentary.detail}</p>
    {:else}
      <Notice kind="loading" title={m.customDeal_solving()} />
    {/if}
  </div>
  {#if winningMoves}
    <Button variant="primary" icon={Play} href={buildReviewPath(deal)}>{m.customDeal_watchSolution()}</Button>
    <ol>
      {#each splitIntoSteps(winningMoves) as step, index (index)}<li>
          {capitalizeText(describeStep(step))}
        </li>{/each}
    </ol>
  {/if}
</Dialog>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    padding-left: 2rem;
  }

  li::marker {
    color: var(--gold-text);
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
