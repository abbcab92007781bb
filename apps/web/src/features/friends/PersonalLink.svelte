<!-- @component The viewer's personal link and its QR code. Mounting it creates the link, and a guest if there is no player. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { onMount } from 'svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import ConfirmDialog from '../../lib/api/ConfirmDialog.svelte';
  import LinkOrigin from '../../lib/api/LinkOrigin.svelte';
  import LoadError from '../../lib/api/LoadError.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import QrCode from '../../lib/ui/QrCode.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';

  let token = $state<string>();
  let errorText = $state<string>();
  let isReplaceDialogOpen = $state(false);

  async function requestLink(replace: boolean): Promise<void> {
    ({ token } = await me.callApi('POST /me/friend-link', { body: { replace } }));
  }

  const loadAction = new ApiAction(
    () => requestLink(false),
    (text) => (errorText = text),
  );

  onMount(() => void loadAction.run());
</script>

{#if token}
  <LinkOrigin>
    {#snippet children(origin: string)}
      {const url = $derived(`${origin}/f/${token}`)}
      <div>
        <QrCode text={url} label={m.friends_linkQrLabel()} />
        <p class="muted">{m.friends_linkDetail()}</p>
      </div>
      <ShareLink {url} label={m.friends_linkLabel()} />
    {/snippet}
  </LinkOrigin>
  <Button variant="quiet" onclick={() => (isReplaceDialogOpen = true)}>{m.friends_replaceLink()}</Button>
{:else if errorText}
  <LoadError title={m.friends_linkLoadFailed()} detail={errorText} onretry={loadAction.run} />
{:else}
  <Notice kind="loading" title={m.friends_linkLoading()} />
{/if}

{#if isReplaceDialogOpen}
  <ConfirmDialog
    title={m.friends_replaceLinkTitle()}
    action={m.friends_replaceLinkConfirm()}
    onconfirm={() => requestLink(true)}
    onclose={() => (isReplaceDialogOpen = false)}
  >
    <p>{m.friends_replaceLinkDetail()}</p>
  </ConfirmDialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: min(8rem, 45%) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
  }
</style>
