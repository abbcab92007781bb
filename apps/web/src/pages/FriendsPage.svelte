<script lang="ts">
  import { m } from '@pyramid/messages';
  import { createFriendsQuery } from '../domain/friends/queries.ts';
  import { me } from '../domain/session/me.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import FriendList from '../features/friends/FriendList.svelte';
  import FriendPrivacy from '../features/friends/FriendPrivacy.svelte';
  import PersonalLink from '../features/friends/PersonalLink.svelte';
  import QueryView from '../lib/api/QueryView.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Columns from '../lib/ui/Columns.svelte';
  import Panel from '../lib/ui/Panel.svelte';

  const friendsQuery = createFriendsQuery({ isPolled: true });

  /** A visitor becomes a guest only by asking for the link. */
  let isLinkRequested = $state(false);
</script>

<OnlinePage title={m.friends_title()} back="/race" wide>
  <QueryView query={friendsQuery} loadingTitle={m.friends_loading()} errorTitle={m.friends_loadFailed()}>
    {#snippet children(list)}
      <Columns>
        <FriendList {list} />
        {#snippet aside()}
          <Panel title={m.friends_addByLink()}>
            {#if me.player || isLinkRequested}
              <PersonalLink />
            {:else}
              <Button variant="primary" onclick={() => (isLinkRequested = true)}>
                {m.friends_getLink()}
              </Button>
            {/if}
          </Panel>
          {#if me.player}<FriendPrivacy {list} />{/if}
        {/snippet}
      </Columns>
    {/snippet}
  </QueryView>
</OnlinePage>
