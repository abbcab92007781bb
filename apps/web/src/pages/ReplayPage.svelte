<script lang="ts">
  import { getRouteParam } from '../lib/router/router.svelte.ts';
  import Replay from '../features/replay/Replay.svelte';

  const id = $derived(getRouteParam('id'));
</script>

{#key id}{#if id}<Replay {id} />{/if}{/key}
