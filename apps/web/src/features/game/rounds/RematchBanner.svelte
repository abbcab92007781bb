<!-- @component The offer of the next round, for a viewer who is looking at the boards instead of the result. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import Banner from '../../../domain/board/Banner.svelte';
  import Button from '../../../lib/ui/Button.svelte';
  import type { Rematch } from './rematch.svelte.ts';

  /** `spectatorPath` is the next round's, for a viewer who is not offered a seat. */
  let { rematch, spectatorPath }: { rematch: Rematch; spectatorPath: string | undefined } = $props();
</script>

<Banner title={m.game_rematchOfferTitle()} detail={m.game_rematchOfferDetail()}>
  {#if spectatorPath}
    <Button variant="primary" href={spectatorPath}>{m.game_nextRound()}</Button>
  {:else}
    <Button busy={rematch.declineAction.busy} onclick={rematch.declineAction.run}>{m.game_decline()}</Button>
    <Button variant="primary" onclick={rematch.acceptAction.run}>{m.game_accept()}</Button>
  {/if}
</Banner>
