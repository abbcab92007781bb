<!-- @component The viewer's presence setting and blocked players. It requires a player. -->
<script lang="ts">
  import type { FriendList, PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import ActionButton from '../../domain/friends/ActionButton.svelte';
  import { setBlocked } from '../../domain/friends/actions.ts';
  import PlayerList from '../../domain/friends/PlayerList.svelte';
  import PlayerRow from '../../domain/friends/PlayerRow.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { invalidateQueries } from '../../lib/api/api-query.svelte.ts';
  import Panel from '../../lib/ui/Panel.svelte';
  import Switch from '../../lib/ui/Switch.svelte';

  let { list }: { list: FriendList } = $props();

  /** The switch's value until it is saved. A change during a request is sent after it. */
  let unsavedHidden = $state<boolean>();

  const saveAction = new ApiAction(async () => {
    try {
      for (let savedHidden; unsavedHidden !== undefined && unsavedHidden !== savedHidden;) {
        savedHidden = (await me.callApi('POST /me/presence', { body: { hidden: unsavedHidden } })).hidden;
        await invalidateQueries('GET /friends');
      }
    } finally {
      unsavedHidden = undefined;
    }
  });

  function setPresenceShown(isShown: boolean): void {
    unsavedHidden = !isShown;
    void saveAction.run();
  }
</script>

<Panel title={m.friends_privacyTitle()}>
  <Switch
    label={m.friends_showPresence()}
    hint={m.friends_showPresenceHint()}
    bind:checked={() => !(unsavedHidden ?? list.presenceHidden), setPresenceShown}
  />
  {#if list.blocked.length > 0}
    <h3 class="eyebrow">{m.friends_blockedTitle()}</h3>
    <PlayerList players={list.blocked} collapsedCount={5}>
      {#snippet children(player: PlayerRef)}
        <PlayerRow {player}>
          <ActionButton action={() => setBlocked(player.playerId, false)}>{m.friends_unblock()}</ActionButton>
        </PlayerRow>
      {/snippet}
    </PlayerList>
  {/if}
</Panel>
