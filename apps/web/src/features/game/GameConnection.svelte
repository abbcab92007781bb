<!-- @component Shows the connection state, as stalled if a move was rejected transiently or has no acknowledgement. -->
<script lang="ts">
  import ConnectionState from '../../domain/session/ConnectionState.svelte';
  import type { LiveGame } from '../../domain/game-sync/live-game.svelte.ts';

  let { game }: { game: LiveGame } = $props();

  const ACK_TIMEOUT_MS = 2000;

  /** The log index of the first unacknowledged move. */
  const firstPendingIndex = $derived(
    game.state.pending.length > 0 ? game.ownRacer?.moves?.length : undefined,
  );
  let isAckOverdue = $state(false);

  $effect(() => {
    if (firstPendingIndex === undefined) return;
    const timer = setTimeout(() => (isAckOverdue = true), ACK_TIMEOUT_MS);
    return () => {
      clearTimeout(timer);
      isAckOverdue = false;
    };
  });
</script>

<ConnectionState stalled={game.state.stalled || isAckOverdue} />
