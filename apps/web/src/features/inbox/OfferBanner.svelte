<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { NotificationView } from '@pyramid/core/protocol';
  import { formatNotification, m } from '@pyramid/messages';
  import { onMount } from 'svelte';
  import Avatar from '../../domain/avatar/Avatar.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { playCue } from '../../lib/ui/cues.ts';
  import TextWithNames from '../../lib/ui/TextWithNames.svelte';
  import OfferActions from './OfferActions.svelte';

  let { item, onclose }: { item: NotificationView; onclose: () => void } = $props();

  /** A tap in this interval was aimed at whatever the banner now covers. */
  const IGNORE_TAPS_MS = 600;

  let isInteractive = $state(false);

  onMount(() => {
    playCue('arrival');
    const timer = setTimeout(() => (isInteractive = true), IGNORE_TAPS_MS);
    return () => clearTimeout(timer);
  });
</script>

<section aria-label={m.inbox_offerLabel()} style:pointer-events={isInteractive ? undefined : 'none'}>
  <p>
    <Avatar playerId={item.actor.playerId} /><b><TextWithNames text={formatNotification(item)} /></b><Button
      variant="quiet"
      icon={X}
      label={m.inbox_answerLater()}
      onclick={onclose}
    />
  </p>
  <OfferActions {item} />
</section>

<style>
  section {
    position: fixed;
    z-index: 500;
    inset: calc(env(safe-area-inset-top) + var(--space-2)) var(--space-2) auto;
    display: grid;
    gap: var(--space-2);
    max-width: 24rem;
    margin-left: auto;
    padding: var(--space-3);
    border: 2px solid var(--gold);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-floating);
    animation: rise var(--duration-slow) var(--ease);
  }

  p {
    --avatar-size: 2.25rem;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  b {
    flex: 1;
  }
</style>
