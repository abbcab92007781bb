<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Player } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { callApi } from '../../lib/api/client.ts';
  import ConfirmDialog from '../../lib/api/ConfirmDialog.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { player }: { player: Player } = $props();

  let isDeleteDialogOpen = $state(false);

  // Navigating a download link streams the response to disk, without buffering it in the page.
  const downloadExport = () =>
    Object.assign(document.createElement('a'), { href: '/api/account/export', download: '' }).click();

  async function deleteAccount() {
    await callApi('POST /account/delete', { body: { playerId: player.id } });
    me.setPlayer(null);
    showToast(m.account_deleted());
  }
</script>

<Panel title={m.account_dataTitle()}>
  <p class="muted">
    <RichText message={m.account_dataDetail}>
      {#snippet statsLink(text: string)}<a href="/stats">{text}</a>{/snippet}
    </RichText>
  </p>
  <div class="row">
    <Button icon={Download} onclick={downloadExport}>{m.account_export()}</Button>
    <Button icon={Trash} onclick={() => (isDeleteDialogOpen = true)}>{m.account_delete()}</Button>
  </div>
</Panel>

{#if isDeleteDialogOpen}
  <ConfirmDialog
    title={m.account_deleteTitle()}
    action={m.account_deleteConfirm()}
    onconfirm={deleteAccount}
    onclose={() => (isDeleteDialogOpen = false)}
  >
    <p><RichText message={m.account_deleteWarning} /></p>
    <p class="muted">
      {m.account_deleteDetail()}
    </p>
  </ConfirmDialog>
{/if}

<style>
  .row > :global(*) {
    flex: auto;
  }
</style>
