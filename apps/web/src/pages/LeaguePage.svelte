<script lang="ts">
  import { m } from '@pyramid/messages';
  import { getRouteParam } from '../lib/router/router.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import League from '../features/league/League.svelte';

  const id = $derived(getRouteParam('id'));
</script>

<OnlinePage title={m.league_title()} back="/leagues" wide>
  {#key id}
    {#if id}<League {id} />{/if}
  {/key}
</OnlinePage>
