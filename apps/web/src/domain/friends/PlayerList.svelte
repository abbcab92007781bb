<!-- @component A list of `PlayerRow`s. It shows `collapsedCount` of them until it is expanded. -->
<script lang="ts" generics="Item extends PlayerRef">
  import type { PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import Button from '../../lib/ui/Button.svelte';

  interface Props {
    players: readonly Item[];
    collapsedCount?: number;
    children: Snippet<[Item]>;
  }

  let { players, collapsedCount = Infinity, children }: Props = $props();

  let isExpanded = $state(false);
  const visiblePlayers = $derived(isExpanded ? players : players.slice(0, collapsedCount));
</script>

<ul>
  {#each visiblePlayers as player (player.playerId)}{@render children(player)}{/each}
</ul>
{#if visiblePlayers.length < players.length}
  <Button variant="quiet" onclick={() => (isExpanded = true)}>
    {m.friends_showAll({ count: players.length })}
  </Button>
{/if}

<style>
  ul {
    margin-block: calc(-1 * var(--space-2));
    padding: 0;
    list-style: none;
  }
</style>
