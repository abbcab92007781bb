<!-- @component A button whose dialog ends a friendship or a request, or blocks or unblocks the player. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { PlayerRef, Relation } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import ActionButton from './ActionButton.svelte';
  import { removeFriend, setBlocked } from './actions.ts';
  import { formatPlayerName } from './labels.ts';

  let { player, relation }: { player: PlayerRef; relation: Relation } = $props();

  const REMOVAL_LABELS: Partial<Record<Relation, string>> = {
    friend: m.friends_remove(),
    sent: m.friends_cancelRequest(),
    received: m.friends_declineRequest(),
  };

  let isOpen = $state(false);

  const name = $derived(formatPlayerName(player));
  const isBlocked = $derived(relation === 'blocked');
  const removalLabel = $derived(REMOVAL_LABELS[relation]);

  async function closeAfter(request: Promise<void>): Promise<void> {
    await request;
    isOpen = false;
  }
</script>

<Button variant="quiet" icon={Ellipsis} label={m.friends_options({ name })} onclick={() => (isOpen = true)} />

{#if isOpen}
  <Dialog title={name} onclose={() => (isOpen = false)}>
    {#if removalLabel}
      <ActionButton icon={UserMinus} action={() => closeAfter(removeFriend(player.playerId))}>
        {removalLabel}
      </ActionButton>
    {/if}
    <ActionButton icon={Ban} action={() => closeAfter(setBlocked(player.playerId, !isBlocked))}>
      {isBlocked ? m.friends_unblock() : m.friends_block()}
    </ActionButton>
    <small class="muted">{m.friends_blockDetail()}</small>
  </Dialog>
{/if}
