<!--
@component Invites friends and recent opponents to a lobby, and offers to send a ghost to those who do not come. It
requires a player who is seated or hosts, and renders nothing if there is nobody to invite.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ghost from '@lucide/svelte/icons/ghost';
  import { MAX_SEATS } from '@pyramid/core/limits';
  import type { PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import Badge from '../../lib/ui/Badge.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import ActionButton from './ActionButton.svelte';
  import { replaceLobbyWithGhostRun } from './actions.ts';
  import PlayerList from './PlayerList.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import { createFriendsQuery, createOpponentsQuery, REFETCH_INTERVAL_MS } from './queries.ts';

  interface Props {
    gameId: string;
    /** If false, the remaining seats are reserved, and only players who are already invited are listed. */
    hasFreeSeat: boolean;
    /** The players who are not listed, unless the viewer has invited them and they have not joined. */
    excludedIds?: readonly string[];
  }

  let { gameId, hasFreeSeat, excludedIds = [] }: Props = $props();

  const COLLAPSED_COUNT = 3;

  const friendsQuery = createFriendsQuery({ isPolled: true });
  const opponentsQuery = createOpponentsQuery();
  const invitationsQuery = new ApiQuery(
    () => buildRequest('GET /games/:id/invitations', { params: { id: gameId } }),
    { refetchIntervalMs: (data) => (data?.invitations.length ? REFETCH_INTERVAL_MS : undefined) },
  );

  const invitations = $derived(invitationsQuery.data?.invitations ?? []);
  const getInvitationState = ({ playerId }: PlayerRef) =>
    invitations.find((invitation) => invitation.playerId === playerId)?.state;
  const isListed = (player: PlayerRef): boolean =>
    (hasFreeSeat && !excludedIds.includes(player.playerId)) || getInvitationState(player) !== undefined;

  // An invitation is no longer listed once its player has joined, which changes `excludedIds`.
  $effect(() => {
    if (excludedIds.length > 0 && untrack(() => invitations.length > 0))
      void untrack(invitationsQuery.refetch);
  });

  const candidates = $derived.by(() => {
    const friends = friendsQuery.data?.friends ?? [];
    const isNotFriend = ({ playerId }: PlayerRef) => friends.every((friend) => friend.playerId !== playerId);
    return [...friends, ...(opponentsQuery.data?.recent.filter(isNotFriend) ?? [])].filter(isListed);
  });
  /** Rows keep their order when they are tapped, so the list is extended to the last invited one instead. */
  const collapsedCount = $derived(
    Math.max(COLLAPSED_COUNT, candidates.findLastIndex((player) => getInvitationState(player)) + 1),
  );

  async function invitePlayer({ playerId }: PlayerRef): Promise<void> {
    invitationsQuery.setData(
      await callApi('POST /games/:id/invite', { params: { id: gameId }, body: { playerIds: [playerId] } }),
    );
  }

  async function startGhostRun(): Promise<void> {
    const playerIds = invitations.slice(1 - MAX_SEATS).map(({ playerId }) => playerId);
    await replaceLobbyWithGhostRun(await callApi('GET /games/:id', { params: { id: gameId } }), playerIds);
  }
</script>

{#if candidates.length > 0}
  <Panel title={m.friends_inviteTitle()}>
    <PlayerList players={candidates} {collapsedCount}>
      {#snippet children(player: PlayerRef)}
        {const invitationState = $derived(getInvitationState(player))}
        <PlayerRow {player}>
          {#if invitationState === 'declined'}
            <span role="status"><Badge tone="bad">{m.friends_invitationDeclined()}</Badge></span>
          {:else if invitationState === 'expired'}
            <Badge>{m.friends_invitationExpired()}</Badge>
          {/if}
          <ActionButton
            icon={invitationState === 'open' ? Check : undefined}
            disabled={invitationState === 'open'}
            action={() => invitePlayer(player)}
          >
            {invitationState === 'open' ? m.friends_invited() : m.friends_invite()}
          </ActionButton>
        </PlayerRow>
      {/snippet}
    </PlayerList>
    {#if invitations.length > 0}
      <ActionButton icon={Ghost} action={startGhostRun}>{m.friends_playNow()}</ActionButton>
    {/if}
  </Panel>
{/if}
