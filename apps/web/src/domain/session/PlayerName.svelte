<!-- @component A player's avatar and name. The name is bidi-isolated, and truncated after two lines. -->
<script lang="ts">
  import type { PlayerRef } from '@pyramid/core/protocol';
  import Avatar from '../avatar/Avatar.svelte';

  interface Props {
    player: PlayerRef;
    linked?: boolean;
    hideAvatar?: boolean;
  }

  let { player, linked = false, hideAvatar = false }: Props = $props();
</script>

<svelte:element
  this={linked ? 'a' : 'span'}
  class="player"
  href={linked ? `/p/${player.playerId}` : undefined}
>
  {#if !hideAvatar}<span class="avatar"><Avatar playerId={player.playerId} /></span>{/if}<bdi translate="no">
    {player.name}
  </bdi>{#if player.tag > 0}<small>#{player.tag}</small>{/if}
</svelte:element>

<style>
  .player {
    display: inline-flex;
    align-items: baseline;
    gap: 0.2em;
    min-width: 0;
    max-width: 100%;
    color: inherit;
    text-decoration: none;
  }

  .avatar {
    align-self: center;
    /* Takes only one line's height, which centres it on the name. */
    margin: -0.175em 0.15em -0.175em 0;
  }

  a:hover bdi {
    text-decoration: underline;
  }

  bdi {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.15;
    white-space: normal;
    overflow-wrap: break-word;
  }

  /* The tag is never truncated, because a long name could otherwise hide it. */
  small {
    flex: none;
    font-weight: 400;
  }
</style>
