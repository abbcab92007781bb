<!-- @component The viewer's first friends, each with a Race button, or else an offer of the personal link. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { formatPresence } from '../../domain/friends/labels.ts';
  import PresenceAvatar from '../../domain/friends/PresenceAvatar.svelte';
  import { createFriendsQuery } from '../../domain/friends/queries.ts';
  import RaceButton from '../../domain/friends/RaceButton.svelte';
  import PlayerName from '../../domain/session/PlayerName.svelte';
  import PersonalLinkButton from './PersonalLinkButton.svelte';

  const MAX_FRIEND_COUNT = 6;

  const friendsQuery = createFriendsQuery({ isPolled: true });
  const friends = $derived(friendsQuery.data?.friends.slice(0, MAX_FRIEND_COUNT));
</script>

<section>
  <header>
    <h2 class="eyebrow">{m.friends_title()}</h2>
    <a href="/friends">{m.friends_seeAll({ requestCount: friendsQuery.data?.received.length ?? 0 })}</a>
  </header>
  {#if friends?.length}
    <ul>
      {#each friends as friend (friend.playerId)}
        <li class="card">
          <PresenceAvatar playerId={friend.playerId} online={friend.online} />
          <div>
            <b><PlayerName player={friend} hideAvatar /></b>
            <small class="muted">{formatPresence(friend)}</small>
          </div>
          <RaceButton player={friend} isPrimary={friend.online} />
        </li>
      {/each}
    </ul>
  {:else}
    <div class="card empty" style:visibility={friends || friendsQuery.error ? undefined : 'hidden'}>
      <small class="muted">{m.friends_stripEmpty()}</small>
      <PersonalLinkButton />
    </div>
  {/if}
</section>

<style>
  section {
    min-width: 0;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }

  a {
    padding-block: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 700;
  }

  ul {
    display: grid;
    grid-auto-columns: minmax(min(17rem, 88%), 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
    overflow-x: auto;
    padding: 0;
  }

  .card {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }

  li > div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .empty {
    flex-wrap: wrap;
  }

  .empty > small {
    flex: 1 1 7rem;
  }
</style>
