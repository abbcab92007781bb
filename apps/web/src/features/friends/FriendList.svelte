<!-- @component The viewer's open requests, friends and recent opponents. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Friend, FriendList, Opponent, PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import ActionButton from '../../domain/friends/ActionButton.svelte';
  import { addFriend, removeFriend } from '../../domain/friends/actions.ts';
  import FriendButton from '../../domain/friends/FriendButton.svelte';
  import { formatPlayerName } from '../../domain/friends/labels.ts';
  import PlayerList from '../../domain/friends/PlayerList.svelte';
  import PlayerOptions from '../../domain/friends/PlayerOptions.svelte';
  import PlayerRow from '../../domain/friends/PlayerRow.svelte';
  import { createOpponentsQuery, getRelation } from '../../domain/friends/queries.ts';
  import RaceButton from '../../domain/friends/RaceButton.svelte';
  import PushOffer from '../../domain/push/PushOffer.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { formatDailyResult, formatRecord } from './details.ts';
  import GhostButton from './GhostButton.svelte';

  let { list }: { list: FriendList } = $props();

  const opponentsQuery = createOpponentsQuery({ isPolled: true });
  // The opponents are refetched less often than `list`, so each is classified by `list`.
  const opponents = $derived([
    ...(opponentsQuery.data?.friends ?? []),
    ...(opponentsQuery.data?.recent ?? []),
  ]);
  const recentOpponents = $derived(
    opponentsQuery.data?.recent.filter(
      ({ playerId }) => !['friend', 'blocked'].includes(getRelation(list, playerId)),
    ) ?? [],
  );

  const listDetails = ({ playerId, dailies }: Friend): string[] => [
    ...opponents.filter((opponent) => opponent.playerId === playerId).map(formatRecord),
    ...dailies.map(formatDailyResult),
  ];
</script>

{#if list.received.length > 0}
  <Panel title={m.friends_receivedTitle()}>
    <PlayerList players={list.received} collapsedCount={5}>
      {#snippet children(player: PlayerRef)}
        <PlayerRow {player}>
          <ActionButton action={() => removeFriend(player.playerId)}>{m.friends_decline()}</ActionButton>
          <ActionButton variant="primary" action={() => addFriend(player.playerId)}>
            {m.friends_accept()}
          </ActionButton>
          <PlayerOptions {player} relation="received" />
        </PlayerRow>
      {/snippet}
    </PlayerList>
  </Panel>
{/if}

{#if list.friends.length > 0}
  <Panel title={m.friends_count({ count: list.friends.length })}>
    <PlayerList players={list.friends} --identity-width="13rem">
      {#snippet children(player: Friend)}
        <PlayerRow {player} details={listDetails(player)}>
          {#if player.watchGameId}
            <Button
              icon={Eye}
              href="/g/{player.watchGameId}"
              label={m.friends_watchLabel({ name: formatPlayerName(player) })}
            />
          {/if}
          <GhostButton {player} />
          <RaceButton {player} isPrimary={player.online} />
          <PlayerOptions {player} relation="friend" />
        </PlayerRow>
      {/snippet}
    </PlayerList>
  </Panel>
{:else if list.received.length === 0}
  <Notice kind="empty" title={m.friends_emptyTitle()}>{m.friends_emptyDetail()}</Notice>
{/if}

{#if list.friends.length + list.sent.length > 0}<PushOffer reason={m.friends_pushReason()} />{/if}

{#if recentOpponents.length > 0}
  <Panel title={m.friends_recentTitle()}>
    <PlayerList players={recentOpponents} collapsedCount={5}>
      {#snippet children(player: Opponent)}
        <PlayerRow {player} details={[formatRecord(player)]}>
          <FriendButton {player} compact />
          <RaceButton {player} isPrimary={false} />
          <PlayerOptions {player} relation={getRelation(list, player.playerId)} />
        </PlayerRow>
      {/snippet}
    </PlayerList>
  </Panel>
{/if}

{#if list.sent.length > 0}
  <Panel title={m.friends_sentTitle()}>
    <PlayerList players={list.sent} collapsedCount={5}>
      {#snippet children(player: PlayerRef)}
        <PlayerRow {player}>
          <ActionButton action={() => removeFriend(player.playerId)}>
            {m.friends_cancelRequest()}
          </ActionButton>
        </PlayerRow>
      {/snippet}
    </PlayerList>
  </Panel>
{/if}
