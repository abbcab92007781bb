<script lang="ts">
  import { formatRankName, m } from '@pyramid/messages';
  import Banner from '../../domain/board/Banner.svelte';
  import { formatCardSymbol } from '../../domain/board/steps.ts';
  import Button from '../../lib/ui/Button.svelte';
  import type { HintController } from './hint-controller.svelte.ts';

  let { hintController, ondeal }: { hintController: HintController; ondeal: () => unknown } = $props();

  const verdict = $derived(hintController.verdict.latest);
  const stranded = $derived(hintController.strandedCard.latest);
  const isDealUnwinnable = $derived(verdict?.verdict === 'never-winnable');

  const detail = $derived.by(() => {
    if (stranded?.partners[0]) {
      return m.solo_lostStrandedCard({
        rank: formatRankName(stranded.partners[0]),
        card: formatCardSymbol(stranded.card),
      });
    }
    if (verdict?.verdict === 'lost') return m.solo_lostMovesAgo({ count: verdict.undos });
    if (isDealUnwinnable) return m.solo_unwinnableDealDetail();
    return verdict ? m.solo_lostUndecided() : m.solo_lostSearching();
  });
</script>

<Banner title={isDealUnwinnable ? m.solo_unwinnableDealTitle() : m.solo_lostTitle()} {detail}>
  {#if isDealUnwinnable}
    <Button variant="primary" onclick={ondeal}>{m.solo_newDeal()}</Button>
  {:else if verdict?.verdict !== 'unknown'}
    <Button
      variant="primary"
      busy={hintController.verdict.pending}
      onclick={() => hintController.undoToWinnablePosition()}
    >
      {m.solo_undoToWinnable()}
    </Button>
  {/if}
</Banner>
