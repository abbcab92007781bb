<!-- @component The number of unread inbox items, at the corner of its positioned parent. It renders nothing for 0. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { createInboxQuery, listUnreadItems } from './inbox-query.ts';

  const MAX_DISPLAYED_COUNT = 9;

  const inboxQuery = createInboxQuery();
  const count = $derived(listUnreadItems(inboxQuery).length);
</script>

{#if count > 0}
  <span role="img" aria-label={m.inbox_unreadCount({ count })}>
    {count > MAX_DISPLAYED_COUNT ? `${MAX_DISPLAYED_COUNT}+` : count}
  </span>
{/if}

<style>
  span {
    position: absolute;
    top: -3px;
    left: calc(100% - 10px);
    min-width: 18px;
    padding-inline: 4px;
    border: 1px solid var(--ivory);
    border-radius: 9px;
    background: #b5281b;
    color: #fff;
    font-size: 11px;
    font-weight: 800;
    line-height: 16px;
    text-align: center;
  }
</style>
