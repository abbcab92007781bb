<!-- @component Asks whether to add the results that a previous player left on this device to the current player's. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { isolateBidi } from '../../lib/i18n/format.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { hasResults } from '../saved-games/results.ts';
  import { me } from '../session/me.svelte.ts';
  import { acceptOfferedResults, countOfferedResults, declineOfferedResults } from './result-owner.ts';
  import TextWithNames from '../../lib/ui/TextWithNames.svelte';

  let count = $derived.by(() => {
    // A change of owner replaces the results, so this call is the reactive dependency.
    hasResults();
    return countOfferedResults();
  });

  function closeDialog(applyChoice?: () => void) {
    applyChoice?.();
    count = 0;
  }
</script>

{#if count > 0 && me.player}
  <Dialog title={m.stats_offerTitle()} onclose={() => closeDialog()}>
    <p><TextWithNames text={m.stats_offerDetail({ count, name: isolateBidi(me.player.name) })} /></p>
    {#snippet actions()}
      <Button onclick={() => closeDialog(declineOfferedResults)}>{m.stats_offerDecline()}</Button>
      <Button variant="primary" onclick={() => closeDialog(acceptOfferedResults)}>
        {m.stats_offerAccept()}
      </Button>
    {/snippet}
  </Dialog>
{/if}
