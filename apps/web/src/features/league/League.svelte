<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { LeagueView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { me } from '../../domain/session/me.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { TableSelection } from './table-selection.svelte.ts';
  import LeagueNotFound from './LeagueNotFound.svelte';
  import InviteLink from './InviteLink.svelte';
  import LeagueName from './LeagueName.svelte';
  import LeagueSettingsDialog from './LeagueSettingsDialog.svelte';
  import MemberList from './MemberList.svelte';
  import LeagueTables from './LeagueTables.svelte';

  let { id }: { id: string } = $props();

  const REFETCH_INTERVAL_MS = 60_000;

  const query = new ApiQuery(() => buildRequest('GET /leagues/:id', { params: { id } }), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });
  const selection = new TableSelection(() => id);

  // Points depend on the member count, so refetch the table when it changes.
  let previousMemberCount: number | undefined;
  $effect(() => {
    const memberCount = query.data?.members.length;
    if (previousMemberCount !== undefined && memberCount !== previousMemberCount)
      untrack(() => void selection.query.refetch());
    previousMemberCount = memberCount;
  });

  let openDialog = $state<'invite' | 'settings'>();
  const closeDialog = () => (openDialog = undefined);
</script>

{#if query.isNotFound}
  <LeagueNotFound title={m.league_notFoundTitle()} reason={m.league_notFoundDetail()} />
{:else}
  <QueryView {query} loadingTitle={m.league_leagueLoading()} errorTitle={m.league_leagueLoadFailed()}>
    {#snippet children(league: LeagueView)}
      {const memberCount = $derived(league.members.length)}
      {const isOwner = $derived(league.ownerId === me.player?.id)}
      <div class="title">
        <LeagueName name={league.name} />
        {#if memberCount > 1}<Button
            icon={UserPlus}
            label={m.league_invite()}
            onclick={() => (openDialog = 'invite')}
          />{/if}
        <Button icon={Settings} label={m.league_settings()} onclick={() => (openDialog = 'settings')} />
      </div>
      <div class="columns">
        {#if memberCount === 1}
          <Panel title={m.league_invitePanelTitle()}><InviteLink token={league.inviteToken} /></Panel>
        {/if}
        <div class="tables">
          <LeagueTables {selection} />
        </div>
        <MemberList {league} {isOwner} onchange={(updated: LeagueView) => query.setData(updated)} />
      </div>

      {#if openDialog === 'invite'}
        <Dialog title={m.league_inviteDialogTitle()} onclose={closeDialog}>
          <InviteLink token={league.inviteToken} />
        </Dialog>
      {:else if openDialog === 'settings'}
        <LeagueSettingsDialog
          {league}
          {isOwner}
          onchange={(updated: LeagueView) => query.setData(updated)}
          onclose={closeDialog}
        />
      {/if}
    {/snippet}
  </QueryView>
{/if}

<style>
  .title {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  @media (min-width: 46rem) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      grid-template-rows: auto 1fr;
    }
    .tables {
      grid-area: 1 / 1 / span 2;
    }
  }
</style>
