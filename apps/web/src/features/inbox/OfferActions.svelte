<!-- @component Accepts or declines an offer to race. Accepting opens the lobby. -->
<script lang="ts">
  import type { NotificationView } from '@pyramid/core/protocol';
  import { getNotificationPath, m } from '@pyramid/messages';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { invalidateQueries } from '../../lib/api/api-query.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import Button from '../../lib/ui/Button.svelte';

  let { item }: { item: NotificationView } = $props();

  const declineAction = new ApiAction(async () => {
    // The recipient of `player-waiting` is already in the lobby.
    const route = item.kind === 'player-waiting' ? 'POST /games/:id/leave' : 'POST /games/:id/decline';
    if (item.gameId) await callApi(route, { params: { id: item.gameId } });
    await invalidateQueries('GET /notifications');
  });
</script>

<div class="row">
  <Button busy={declineAction.busy} onclick={declineAction.run}>{m.inbox_decline()}</Button>
  <Button variant="primary" href={getNotificationPath(item)}>{m.inbox_accept()}</Button>
</div>

<style>
  div > :global(*) {
    flex: 1;
  }
</style>
