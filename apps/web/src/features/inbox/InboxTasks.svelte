<!-- @component Listens for notifications on every page. A visitor without a player opens no socket. -->
<script lang="ts">
  import { me } from '../../domain/session/me.svelte.ts';

  const loadListener = () => import('./InboxListener.svelte').catch(() => undefined);
</script>

{#if me.player}
  {#await loadListener() then listenerModule}
    {#if listenerModule}<listenerModule.default />{/if}
  {/await}
{/if}
