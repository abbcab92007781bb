<!-- @component What the viewer can do with another player: befriend, race or block them. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import FriendButton from '../../domain/friends/FriendButton.svelte';
  import PlayerOptions from '../../domain/friends/PlayerOptions.svelte';
  import { createFriendsQuery, getRelation } from '../../domain/friends/queries.ts';
  import RaceButton from '../../domain/friends/RaceButton.svelte';
  import Badge from '../../lib/ui/Badge.svelte';

  let { player }: { player: PlayerRef } = $props();

  const friendsQuery = createFriendsQuery();
  const relation = $derived(friendsQuery.data && getRelation(friendsQuery.data, player.playerId));
</script>

<div class="row">
  {#if relation === 'friend'}<RaceButton {player} isPrimary />{/if}
  <FriendButton {player} />
  {#if relation === 'blocked'}<Badge tone="bad" icon={Ban}>{m.friends_blockedTitle()}</Badge>{/if}
  {#if relation}<PlayerOptions {player} {relation} />{/if}
</div>

<style>
  div {
    min-height: var(--tap-size);
  }
</style>
