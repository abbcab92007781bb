<script lang="ts">
  import { getRouteParam } from '../lib/router/router.svelte.ts';
  import Game from '../features/game/Game.svelte';

  const id = $derived(getRouteParam('id'));
</script>

{#key id}{#if id}<Game {id} />{/if}{/key}
