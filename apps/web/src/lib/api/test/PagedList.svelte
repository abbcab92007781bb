<script lang="ts">
  import { ApiQuery } from '../api-query.svelte.ts';
  import QueryView from '../QueryView.svelte';
  import { buildRequest } from '../request.ts';

  let page = $state(1);
  const query = new ApiQuery(() =>
    buildRequest('GET /players/:id/games', { params: { id: 'ada' }, query: { page } }),
  );
</script>

<button onclick={() => (page += 1)}>Next page</button>
<QueryView {query} loadingTitle="Loading" errorTitle="Could not load">
  {#snippet children({ games })}
    {#each games as { id } (id)}<p>{id}</p>{/each}
  {/snippet}
</QueryView>
