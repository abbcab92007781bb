<!-- @component Keeps the inbox current, and announces its items, except during the viewer's own online run. -->
<script lang="ts">
  import type { NotificationView } from '@pyramid/core/protocol';
  import { formatNotification } from '@pyramid/messages';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { activeRun } from '../../domain/game-sync/active-run.svelte.ts';
  import { createInboxQuery, isOpenOffer, listUnreadItems } from '../../domain/inbox/inbox-query.ts';
  import { syncPushSubscription } from '../../domain/push/subscription.ts';
  import { connection } from '../../domain/session/connection.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import { getCurrentPath, navigateTo } from '../../lib/router/router.svelte.ts';
  import { getReactiveNow } from '../../lib/time/reactive-now.ts';
  import { ServerClock } from '../../lib/time/server-clock.ts';
  import { layout } from '../../lib/ui/layout.svelte.ts';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import OfferBanner from './OfferBanner.svelte';

  const inboxQuery = createInboxQuery();
  const clock = $derived(inboxQuery.data && new ServerClock(inboxQuery.data.now));
  const path = $derived(getCurrentPath());

  const isOnItemPage = ({ gameId, challengeId }: NotificationView): boolean =>
    path === `/g/${gameId}` || path === `/c/${challengeId}`;

  let closedOfferId = $state<string>();

  const offer = $derived(
    activeRun.isPlaying || path === '/inbox'
      ? undefined
      : listUnreadItems(inboxQuery).find(
          (item) =>
            item.expiresAt !== undefined &&
            item.id !== closedOfferId &&
            !isOnItemPage(item) &&
            // A game's page shows its own rematch offer.
            !(item.kind === 'rematch' && path.startsWith('/g/')) &&
            clock &&
            isOpenOffer(item, getReactiveNow(clock)),
        ),
  );

  const openedItemId = $derived(listUnreadItems(inboxQuery).find(isOnItemPage)?.id);
  $effect(() => {
    if (openedItemId) markRead(openedItemId);
  });

  function markRead(id: string): void {
    void callApi('POST /notifications/:id/read', { params: { id } }).catch(() => undefined);
  }

  /** Hides the banner at once, also offline. The offer can still be answered in the inbox. */
  function closeOffer({ id }: NotificationView): void {
    closedOfferId = id;
    markRead(id);
  }

  function handleNotification(item: NotificationView): void {
    void inboxQuery.refetch();
    if (document.hidden) return;
    connection.socket.emit('notificationReceived', { id: item.id }, () => undefined);
    if (item.expiresAt === undefined && layout.pageCount > 0) showToast(formatNotification(item));
  }

  // The service worker reports a tapped push. During a run, its item waits in the inbox instead.
  onMount(() => {
    if (!('serviceWorker' in navigator)) return undefined;
    return on(navigator.serviceWorker, 'message', (event) => {
      const { pushPath } = (event as MessageEvent<{ pushPath?: string }>).data;
      if (pushPath && !activeRun.isPlaying) navigateTo(pushPath);
    });
  });

  onMount(() => {
    const { socket } = connection;
    const refetch = (): void => void inboxQuery.refetch();
    socket.on('notification', handleNotification).on('inbox', refetch).on('connect', refetch);
    void syncPushSubscription().catch(() => undefined);
    return () => socket.off('notification', handleNotification).off('inbox', refetch).off('connect', refetch);
  });
</script>

<div role="status">
  {#if offer}{#key offer.id}<OfferBanner item={offer} onclose={() => closeOffer(offer)} />{/key}{/if}
</div>
