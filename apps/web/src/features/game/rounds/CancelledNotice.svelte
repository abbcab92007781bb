<!-- @component A lobby that was called off. If its room remains, another round can be opened. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { GameView } from '@pyramid/core/protocol';
  import type { Snippet } from 'svelte';
  import { enterNextRound } from '../../../domain/room/next-round.ts';
  import { ApiAction } from '../../../lib/api/api-action.svelte.ts';
  import Button from '../../../lib/ui/Button.svelte';
  import Notice from '../../../lib/ui/Notice.svelte';

  let { view, fallbackActions }: { view: GameView; fallbackActions: Snippet } = $props();

  const roomId = $derived(view.race?.roomId);
  /** True if everyone who was asked has declined. */
  const isDeclined = $derived(view.race?.declined.length && view.race.reserved.length === 0);
  const nextRoundAction = new ApiAction(enterNextRound);
</script>

{#if roomId}
  <Notice kind="empty" title={isDeclined ? m.game_declinedTitle() : m.game_cancelledTitle()}>
    {isDeclined ? m.game_declinedDetail() : m.game_roomStaysOpen()}
    {#snippet actions()}
      {#if isDeclined}
        <Button variant="primary" href="/race">{m.game_startRace()}</Button>
      {:else}
        <Button variant="primary" busy={nextRoundAction.busy} onclick={() => nextRoundAction.run(roomId)}>
          {m.room_openNextRound()}
        </Button>
      {/if}
      <Button href="/r/{roomId}">{m.game_seeRoom()}</Button>
    {/snippet}
  </Notice>
{:else}
  <Notice kind="empty" title={m.game_cancelledTitle()} actions={fallbackActions}>
    {m.game_cancelledDetail()}
  </Notice>
{/if}
