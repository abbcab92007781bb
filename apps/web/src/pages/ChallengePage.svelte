<script lang="ts">
  import { getRouteParam } from '../lib/router/router.svelte.ts';
  import Challenge from '../features/challenge/Challenge.svelte';

  const id = $derived(getRouteParam('id'));
</script>

{#key id}{#if id}<Challenge {id} />{/if}{/key}
