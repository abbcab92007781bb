<!-- @component Sends the viewer's challenge to friends. It renders nothing for a viewer without friends. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Friend } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { SvelteSet } from 'svelte/reactivity';
  import { callApi } from '../../lib/api/client.ts';
  import ActionButton from './ActionButton.svelte';
  import PlayerList from './PlayerList.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import { createFriendsQuery } from './queries.ts';

  let { challengeId }: { challengeId: string } = $props();

  const friendsQuery = createFriendsQuery();
  const recipientIds = new SvelteSet<string>();

  async function sendChallenge(playerId: string): Promise<void> {
    await callApi('POST /challenges/:id/send', {
      params: { id: challengeId },
      body: { playerIds: [playerId] },
    });
    recipientIds.add(playerId);
  }
</script>

{#if friendsQuery.data?.friends.length}
  <PlayerList players={friendsQuery.data.friends} collapsedCount={3}>
    {#snippet children(player: Friend)}
      {const isSent = $derived(recipientIds.has(player.playerId))}
      <PlayerRow {player}>
        <ActionButton
          icon={isSent ? Check : undefined}
          disabled={isSent}
          action={() => sendChallenge(player.playerId)}
        >
          {isSent ? m.friends_ghostSent() : m.friends_sendGhost()}
        </ActionButton>
      </PlayerRow>
    {/snippet}
  </PlayerList>
{/if}
