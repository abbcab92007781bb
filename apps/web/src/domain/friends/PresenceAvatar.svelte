<!-- @component An avatar with a dot if the player is online. The caller also states the presence as text. -->
<script lang="ts">
  import Avatar from '../avatar/Avatar.svelte';

  let { playerId, online }: { playerId: string; online: boolean } = $props();
</script>

<span class={{ online }}><Avatar {playerId} /></span>

<style>
  span {
    --avatar-size: 2.5rem;
    position: relative;
    display: flex;
  }

  .online::after {
    content: '';
    position: absolute;
    right: -2px;
    bottom: -2px;
    width: 14px;
    height: 14px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: #1f9d63;
  }
</style>
