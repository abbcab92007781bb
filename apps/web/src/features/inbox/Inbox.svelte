<!-- @component The viewer's notifications. Displaying them marks them as read. -->
<script lang="ts">
  import type { NotificationList } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { SvelteSet } from 'svelte/reactivity';
  import { createInboxQuery, listUnreadItems } from '../../domain/inbox/inbox-query.ts';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { getReactiveNow } from '../../lib/time/reactive-now.ts';
  import { ServerClock } from '../../lib/time/server-clock.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import InboxItem from './InboxItem.svelte';

  const inboxQuery = createInboxQuery();
  /** The items that were unread when this page showed them. They stay highlighted until it is left. */
  const newItemIds = new SvelteSet<string>();
  let visibilityState = $state(document.visibilityState);

  const unreadIds = $derived(listUnreadItems(inboxQuery).map(({ id }) => id));
  $effect(() => {
    const [throughId] = unreadIds;
    if (!throughId || visibilityState === 'hidden') return;
    for (const id of unreadIds) newItemIds.add(id);
    callApi('POST /notifications/read', { body: { throughId } }).then(
      (inbox) => inboxQuery.setData(inbox),
      () => undefined,
    );
  });

  const dismissAction = new ApiAction(async (id: string) =>
    inboxQuery.setData(await callApi('POST /notifications/:id/dismiss', { params: { id } })),
  );
</script>

<svelte:document bind:visibilityState />

<QueryView query={inboxQuery} loadingTitle={m.inbox_loading()} errorTitle={m.inbox_loadFailed()}>
  {#snippet children({ notifications, now }: NotificationList)}
    {const clock = $derived(new ServerClock(now))}
    {#if notifications.length === 0}
      <Notice kind="empty" title={m.inbox_emptyTitle()}>
        {m.inbox_emptyDetail()}
        {#snippet actions()}<Button variant="primary" href="/friends">
            {m.inbox_findFriends()}
          </Button>{/snippet}
      </Notice>
    {:else}
      <ul>
        {#each notifications as item (item.id)}
          <InboxItem
            {item}
            now={getReactiveNow(clock)}
            isNew={newItemIds.has(item.id)}
            ondismiss={() => dismissAction.run(item.id)}
          />
        {/each}
      </ul>
    {/if}
  {/snippet}
</QueryView>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
</style>
