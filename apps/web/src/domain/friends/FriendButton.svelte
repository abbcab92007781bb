<!-- @component Sends or accepts a friend request. It renders nothing for the viewer, a bot or a blocked player. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import UserCheck from '@lucide/svelte/icons/user-check';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { PlayerRef, RunView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import { me } from '../session/me.svelte.ts';
  import ActionButton from './ActionButton.svelte';
  import { addFriend } from './actions.ts';
  import { formatPlayerName } from './labels.ts';
  import { createFriendsQuery, getRelation } from './queries.ts';

  interface Props {
    player: PlayerRef & Partial<Pick<RunView, 'kind'>>;
    /** Shows only the icon, for a row of a table. */
    compact?: boolean;
  }

  let { player, compact = false }: Props = $props();

  const APPEARANCES = {
    none: { icon: UserPlus, text: m.friends_add(), formatLabel: m.friends_addLabel },
    received: { icon: UserPlus, text: m.friends_acceptRequest(), formatLabel: m.friends_acceptRequestLabel },
    sent: { icon: Clock, text: m.friends_requestSent(), formatLabel: m.friends_requestSentLabel },
    friend: { icon: UserCheck, text: m.friends_title(), formatLabel: m.friends_friendLabel },
  };

  const friendsQuery = createFriendsQuery();
  const relation = $derived(friendsQuery.data && getRelation(friendsQuery.data, player.playerId));
  // The viewer's own ghost has the id `ghost`.
  const isOtherPlayer = $derived(
    player.kind !== 'bot' && ![me.player?.id, 'ghost'].includes(player.playerId),
  );
  const name = $derived(formatPlayerName(player));

  async function sendRequest(): Promise<void> {
    await addFriend(player.playerId);
    if (compact && relation && relation !== 'blocked') showToast(APPEARANCES[relation].formatLabel({ name }));
  }
</script>

{#if isOtherPlayer && relation && relation !== 'blocked'}
  {const { icon, text, formatLabel } = $derived(APPEARANCES[relation])}
  {const disabled = $derived(relation === 'sent' || relation === 'friend')}
  {#if compact}
    <ActionButton variant="quiet" {icon} {disabled} label={formatLabel({ name })} action={sendRequest} />
  {:else}
    <ActionButton {icon} {disabled} action={sendRequest}>{text}</ActionButton>
  {/if}
{/if}
