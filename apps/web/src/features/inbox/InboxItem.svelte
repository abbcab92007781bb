<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { NotificationView } from '@pyramid/core/protocol';
  import { formatNotification, getNotificationPath, m } from '@pyramid/messages';
  import Avatar from '../../domain/avatar/Avatar.svelte';
  import { isOpenOffer } from '../../domain/inbox/inbox-query.ts';
  import { formatAgo } from '../../lib/i18n/dates.ts';
  import Badge from '../../lib/ui/Badge.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import TextWithNames from '../../lib/ui/TextWithNames.svelte';
  import OfferActions from './OfferActions.svelte';

  interface Props {
    item: NotificationView;
    /** The server's time. */
    now: number;
    isNew: boolean;
    ondismiss: () => unknown;
  }

  let { item, now, isNew, ondismiss }: Props = $props();

  const isOpen = $derived(isOpenOffer(item, now));
  const isExpired = $derived(item.expiresAt !== undefined && !isOpen);
</script>

<li class={{ new: isNew }}>
  <div class="summary">
    <a href={isExpired ? `/p/${item.actor.playerId}` : getNotificationPath(item)}>
      <Avatar playerId={item.actor.playerId} />
      <span>
        <b><TextWithNames text={formatNotification(item)} /></b>
        <small class="row muted">
          {formatAgo(now - item.createdAt)}
          {#if isExpired}<Badge>{m.inbox_expired()}</Badge>{/if}
          {#if isNew}<Badge tone="gold">{m.inbox_new()}</Badge>{/if}
        </small>
      </span>
    </a>
    {#if !isOpen}<Button variant="quiet" icon={X} label={m.inbox_dismiss()} onclick={ondismiss} />{/if}
  </div>
  {#if isOpen}<OfferActions {item} />{/if}
</li>

<style>
  li {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }

  .new {
    border-color: var(--gold-deep);
  }

  .summary,
  a {
    display: flex;
    align-items: center;
  }

  a {
    --avatar-size: 2.5rem;
    flex: 1;
    gap: var(--space-3);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font-weight: 600;
    line-height: 1.25;
  }
</style>
