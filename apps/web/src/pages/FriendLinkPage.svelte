<script lang="ts">
  import type { FriendLinkView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import Avatar from '../domain/avatar/Avatar.svelte';
  import ActionButton from '../domain/friends/ActionButton.svelte';
  import RaceButton from '../domain/friends/RaceButton.svelte';
  import { me } from '../domain/session/me.svelte.ts';
  import NameChip from '../domain/session/NameChip.svelte';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import PlayerName from '../domain/session/PlayerName.svelte';
  import { ApiQuery } from '../lib/api/api-query.svelte.ts';
  import QueryView from '../lib/api/QueryView.svelte';
  import { buildRequest } from '../lib/api/request.ts';
  import RichText from '../lib/i18n/RichText.svelte';
  import { getRouteParam, navigateTo } from '../lib/router/router.svelte.ts';
  import Button from '../lib/ui/Button.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Panel from '../lib/ui/Panel.svelte';

  const token = $derived(getRouteParam('token'));
  const linkQuery = new ApiQuery(() => buildRequest('GET /friend-links/:token', { params: { token } }));

  async function acceptLink(): Promise<void> {
    await me.callApi('POST /friend-links/:token/accept', { params: { token } });
    navigateTo('/friends', { replace: true });
  }
</script>

{#snippet friendsLink()}<Button href="/friends">{m.friends_openList()}</Button>{/snippet}

<OnlinePage title={m.friends_addByLink()}>
  {#if linkQuery.isNotFound}
    <Notice kind="empty" title={m.friends_linkNotFoundTitle()} actions={friendsLink}>
      {m.friends_linkNotFoundDetail()}
    </Notice>
  {:else}
    <QueryView
      query={linkQuery}
      loadingTitle={m.friends_linkLoading()}
      errorTitle={m.friends_linkLoadFailed()}
    >
      {#snippet children({ owner, relation }: FriendLinkView)}
        <Panel>
          <div class="owner">
            <span><Avatar playerId={owner.playerId} /></span>
            <h2><PlayerName player={owner} linked hideAvatar /></h2>
          </div>
          {#if owner.playerId === me.player?.id}
            <p>{m.friends_linkOwn()}</p>
            {@render friendsLink()}
          {:else if relation === 'friend'}
            <p>{m.friends_linkAlreadyFriends()}</p>
            <RaceButton player={owner} isPrimary />
            {@render friendsLink()}
          {:else if relation === 'blocked'}
            <p>{m.errors_playerBlocked()}</p>
            {@render friendsLink()}
          {:else}
            <p>{m.friends_linkOffer()}</p>
            <div class="row">
              <RichText message={m.friends_linkAcceptAs}>
                {#snippet nameChip()}<NameChip />{/snippet}
              </RichText>
            </div>
            <ActionButton variant="primary" action={acceptLink}>{m.friends_add()}</ActionButton>
          {/if}
        </Panel>
      {/snippet}
    </QueryView>
  {/if}
</OnlinePage>

<style>
  .owner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-2);
  }

  span {
    --avatar-size: 5rem;
  }

  h2 {
    max-width: 100%;
    font-size: var(--text-xl);
  }

  p {
    text-align: center;
  }

  .row {
    justify-content: center;
  }
</style>
