<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import { m } from '@pyramid/messages';
  import UnreadBadge from './UnreadBadge.svelte';
</script>

<a href="/inbox" title={m.inbox_title()} data-preload>
  <span class="visually-hidden">{m.inbox_title()}</span>
  <span class="icon"><Bell size={22} /><UnreadBadge /></span>
</a>

<style>
  a {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--tap-size);
    height: var(--tap-size);
    border-radius: 50%;
    color: inherit;
  }

  .icon {
    position: relative;
    display: flex;
  }
</style>
