<!-- @component Lets a member leave `league`, and lets its owner rename it, change its link or delete it. -->
<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trash from '@lucide/svelte/icons/trash';
  import type { LeagueView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { callApi } from '../../lib/api/client.ts';
  import ConfirmDialog from '../../lib/api/ConfirmDialog.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import PlayerName from '../../domain/session/PlayerName.svelte';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import LeagueNameForm from './LeagueNameForm.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';

  interface Props {
    league: LeagueView;
    isOwner: boolean;
    onchange: (league: LeagueView) => void;
    onclose: () => void;
  }

  let { league, isOwner, onchange, onclose }: Props = $props();

  let pendingAction = $state<'new-link' | 'leave' | 'delete'>();

  const nextOwner = $derived(league.members.find(({ playerId }) => playerId !== league.ownerId));

  const params = $derived({ id: league.id });

  async function renameLeague(name = league.name) {
    onchange(await callApi('POST /leagues/:id/rename', { params, body: { name } }));
    onclose();
  }

  async function changeLink() {
    onchange(await callApi('POST /leagues/:id/new-link', { params }));
    showToast(m.league_linkChanged());
  }

  async function exitLeague(action: 'leave' | 'delete') {
    await callApi(`POST /leagues/:id/${action}`, { params });
    navigateTo('/leagues', { replace: true });
  }
</script>

{#if pendingAction === 'new-link'}
  <ConfirmDialog
    title={m.league_changeLinkTitle()}
    action={m.league_changeLinkConfirm()}
    onconfirm={changeLink}
    {onclose}
  >
    <p>{m.league_changeLinkDetail()}</p>
  </ConfirmDialog>
{:else if pendingAction === 'leave'}
  <ConfirmDialog
    title={m.league_leaveTitle()}
    action={m.league_leaveConfirm()}
    onconfirm={() => exitLeague('leave')}
    {onclose}
  >
    <p>{m.league_leaveDetail()}</p>
    {#if isOwner && nextOwner}
      <p>
        <RichText message={m.league_leaveNextOwner}>
          {#snippet nextOwnerName()}<b><PlayerName player={nextOwner} /></b>{/snippet}
        </RichText>
      </p>
    {:else if isOwner && league.hiddenIds.length === 0}
      <p>{m.league_leaveLastMember()}</p>
    {/if}
  </ConfirmDialog>
{:else if pendingAction === 'delete'}
  <ConfirmDialog
    title={m.league_deleteTitle()}
    action={m.league_deleteConfirm()}
    onconfirm={() => exitLeague('delete')}
    {onclose}
  >
    <p>{m.league_deleteDetail()}</p>
  </ConfirmDialog>
{:else}
  <Dialog title={m.league_settings()} {onclose}>
    {#if isOwner}
      {#if !me.generatedNamesOnly}<LeagueNameForm
          name={league.name}
          submitLabel={m.league_rename()}
          onsave={renameLeague}
        />{/if}
      <Button icon={RefreshCw} onclick={() => (pendingAction = 'new-link')}>{m.league_changeLink()}</Button>
      <Button icon={Trash} onclick={() => (pendingAction = 'delete')}>{m.league_delete()}</Button>
    {:else}
      <p class="muted">{m.league_settingsOwnerOnly()}</p>
    {/if}
    <Button icon={LogOut} onclick={() => (pendingAction = 'leave')}>{m.league_leave()}</Button>
  </Dialog>
{/if}
