<!-- @component A list item with a player's avatar, presence and name, a line of detail, and buttons. -->
<script lang="ts">
  import type { Friend, PlayerRef } from '@pyramid/core/protocol';
  import type { Snippet } from 'svelte';
  import PlayerName from '../session/PlayerName.svelte';
  import { formatPresence } from './labels.ts';
  import PresenceAvatar from './PresenceAvatar.svelte';

  interface Props {
    player: PlayerRef | Friend;
    /** Each is displayed after the presence, in the same line if it fits. */
    details?: readonly string[];
    children: Snippet;
  }

  let { player, details = [], children }: Props = $props();

  const friend = $derived('online' in player ? player : undefined);
</script>

<li>
  <div class="identity">
    <PresenceAvatar playerId={player.playerId} online={friend?.online ?? false} />
    <div>
      <b><PlayerName {player} linked hideAvatar /></b>
      <small class="muted">
        {#if friend}<span class={{ active: friend.online }}>{formatPresence(friend)}</span>{/if}
        {#each details as detail (detail)}<span>{detail}</span>{/each}
      </small>
    </div>
  </div>
  <div class="actions">{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
    padding-block: var(--space-2);
    text-align: start;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .identity {
    display: grid;
    flex: 1 1 var(--identity-width, 8rem);
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }

  b > :global(a) {
    align-items: center;
    min-height: 1.5rem;
  }

  small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  .active {
    color: var(--good);
    font-weight: 700;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
  }
</style>
