<!-- @component A connection icon, plus a notice while the connection is lost or `stalled`. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { m } from '@pyramid/messages';
  import Spinner from '../../lib/ui/Spinner.svelte';
  import { connection } from './connection.svelte.ts';

  /** `stalled` means connected, but the server temporarily cannot store moves. */
  let { stalled = false }: { stalled?: boolean } = $props();

  const isLost = $derived(connection.status === 'lost');
  const label = $derived(
    { connecting: m.session_connecting(), online: m.session_connected(), lost: m.session_disconnected() }[
      connection.status
    ],
  );
</script>

<span class={['icon', connection.status]} role="img" aria-label={label} title={label}>
  {#if isLost}<WifiOff size={16} />{:else}<Wifi size={16} />{/if}
</span>
<div class="notice" role="status">
  {#if isLost || stalled}
    <p><Spinner size={14} />{isLost ? m.session_reconnecting() : m.session_waitingForServer()}</p>
  {/if}
</div>

<style>
  .icon {
    display: flex;
    color: var(--text-muted);
  }
  .online {
    color: var(--good);
  }
  .lost {
    color: var(--bad);
  }
  .notice {
    position: fixed;
    z-index: 10;
    top: var(--notice-top, env(safe-area-inset-top));
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.125rem var(--space-3);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--bad);
    color: var(--on-accent);
    font-size: var(--text-sm);
    font-weight: 700;
    white-space: nowrap;
  }
</style>
