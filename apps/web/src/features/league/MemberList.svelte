<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { LeagueView, PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { callApi } from '../../lib/api/client.ts';
  import ConfirmDialog from '../../lib/api/ConfirmDialog.svelte';
  import FriendButton from '../../domain/friends/FriendButton.svelte';
  import PlayerName from '../../domain/session/PlayerName.svelte';
  import Badge from '../../lib/ui/Badge.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { isolateBidi } from '../../lib/i18n/format.ts';
  import Panel from '../../lib/ui/Panel.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import TruncatedList from './TruncatedList.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';

  interface Props {
    league: LeagueView;
    isOwner: boolean;
    onchange: (league: LeagueView) => void;
  }

  let { league, isOwner, onchange }: Props = $props();

  const members = $derived<PlayerRef[]>([
    ...league.members,
    ...league.hiddenIds.map((playerId) => ({ playerId, name: m.league_hiddenPlayer(), tag: 0 })),
  ]);

  let pendingRemoval = $state<{ member: PlayerRef; newLink: boolean }>();

  async function removeMember() {
    if (!pendingRemoval) return;
    const { member, newLink } = pendingRemoval;
    onchange(
      await callApi('POST /leagues/:id/remove', {
        params: { id: league.id },
        body: { playerId: member.playerId, newLink },
      }),
    );
  }
</script>

<Panel title={m.league_memberCount({ count: members.length })}>
  <TruncatedList rows={members} param="members">
    {#snippet children(visibleMembers: PlayerRef[])}
      <ul>
        {#each visibleMembers as member (member.playerId)}
          {const isVisible = $derived(!league.hiddenIds.includes(member.playerId))}
          <li>
            <span><PlayerName player={member} linked={isVisible} /></span>
            {#if member.playerId === league.ownerId}
              <Badge tone="gold" icon={Crown}>{m.league_owner()}</Badge>
            {:else if isOwner}
              <Button
                variant="quiet"
                icon={UserMinus}
                label={m.league_removeMember({
                  name: isolateBidi(member.name) + (member.tag > 0 ? `#${member.tag}` : ''),
                })}
                onclick={() => (pendingRemoval = { member, newLink: true })}
              />
            {/if}
            {#if isVisible}<FriendButton player={member} compact />{/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </TruncatedList>
</Panel>

{#if pendingRemoval}
  {const member = $derived(pendingRemoval.member)}
  <ConfirmDialog
    title={m.league_removeTitle()}
    action={m.league_removeConfirm()}
    onconfirm={removeMember}
    onclose={() => (pendingRemoval = undefined)}
  >
    <p>
      <RichText message={m.league_removeDetail}>
        {#snippet memberName()}<b><PlayerName player={member} /></b>{/snippet}
      </RichText>
    </p>
    <Switch
      label={m.league_removeChangeLink()}
      hint={m.league_removeChangeLinkHint()}
      bind:checked={pendingRemoval.newLink}
    />
  </ConfirmDialog>
{/if}

<style>
  ul {
    margin-block: calc(-1 * var(--space-2));
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--tap-size);
    font-weight: 700;
  }
  span {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
