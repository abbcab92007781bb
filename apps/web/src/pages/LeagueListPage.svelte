<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { LeagueList } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import QueryView from '../lib/api/QueryView.svelte';
  import { ApiQuery } from '../lib/api/api-query.svelte.ts';
  import { me } from '../domain/session/me.svelte.ts';
  import { buildRequest } from '../lib/api/request.ts';
  import { navigateTo } from '../lib/router/router.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Panel from '../lib/ui/Panel.svelte';
  import LeagueNameForm from '../features/league/LeagueNameForm.svelte';
  import Columns from '../lib/ui/Columns.svelte';

  const query = new ApiQuery(() => buildRequest('GET /leagues'));

  const createLeague = async (name?: string) =>
    navigateTo(`/leagues/${(await me.callApi('POST /leagues', { body: { name } })).id}`);
</script>

<OnlinePage title={m.league_listTitle()} wide>
  <QueryView {query} loadingTitle={m.league_leagueListLoading()} errorTitle={m.league_leagueListLoadFailed()}>
    {#snippet children({ leagues }: LeagueList)}
      <Columns>
        {#each leagues as { id, name, size, owned } (id)}
          <a href="/leagues/{id}">
            <span>
              <bdi translate="no">{name}</bdi>
              <small class="muted">
                {owned ? m.league_memberCountOwned({ count: size }) : m.league_memberCount({ count: size })}
              </small>
            </span>
            <ChevronRight size={20} />
          </a>
        {:else}
          <!-- The wrapper stops Notice from filling the free height and pushing the form to the bottom. -->
          <div>
            <Notice kind="empty" title={m.league_listEmptyTitle()}>
              {m.league_listEmptyDetail()}
            </Notice>
          </div>
        {/each}
        {#snippet aside()}
          <Panel title={m.league_createTitle()}>
            <LeagueNameForm submitLabel={m.league_create()} onsave={createLeague} />
            <small class="muted">{m.league_joinHelp()}</small>
          </Panel>
        {/snippet}
      </Columns>
    {/snippet}
  </QueryView>
</OnlinePage>

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-left: 4px solid var(--gold);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--accent-tint);
  }
  span {
    display: grid;
    justify-items: start;
  }
  bdi {
    max-width: 100%;
    font-size: var(--text-lg);
    font-weight: 800;
  }
</style>
