<script lang="ts">
  import Room from '../features/room/Room.svelte';
  import { getRouteParam } from '../lib/router/router.svelte.ts';

  const id = $derived(getRouteParam('id'));
</script>

{#key id}{#if id}<Room {id} />{/if}{/key}
