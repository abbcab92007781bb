<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import type { Account } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { callApi } from '../../lib/api/client.ts';
  import ConfirmDialog from '../../lib/api/ConfirmDialog.svelte';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import Badge from '../../lib/ui/Badge.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { shareOrCopy } from '../../lib/ui/share.ts';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { account, onchange }: { account: Account; onchange: () => Promise<void> } = $props();

  const { hasRecoveryKey, hasUnconfirmedKey } = $derived(account);
  const hasKey = $derived(hasRecoveryKey || hasUnconfirmedKey);

  let key = $state<string>();
  let isReplaceDialogOpen = $state(false);

  async function createKey() {
    ({ key } = await callApi('POST /account/recovery-key'));
    await onchange();
  }

  const createKeyAction = new ApiAction(createKey);

  const confirmKeyAction = new ApiAction(async (secret: string) => {
    await callApi('POST /account/recovery-key/confirm', { body: { secret } });
    await onchange();
    key = undefined;
  });

  async function copyKey(text: string) {
    if ((await shareOrCopy({ text }, { copyOnly: true })) === 'copied') showToast(m.account_keyCopied());
  }
</script>

<Panel title={m.account_keyTitle()}>
  {#snippet aside()}
    {#if hasUnconfirmedKey}<Badge tone="gold">{m.account_keyUnconfirmed()}</Badge>{:else if hasKey}<Badge
        tone="good"
        icon={Check}
      >
        {m.account_keyIsSet()}
      </Badge>{/if}
  {/snippet}
  {#if key}
    {const displayedKey = $derived(key)}
    <p role="status">
      <RichText message={m.account_keyWarning} />
    </p>
    <p class="key" translate="no" data-testid="recovery-key">{displayedKey}</p>
    <div class="actions">
      <Button icon={Copy} onclick={() => copyKey(displayedKey)}>{m.common_copy()}</Button>
      <Button
        variant="primary"
        busy={confirmKeyAction.busy}
        onclick={() => confirmKeyAction.run(displayedKey)}
      >
        {m.account_keyDismiss()}
      </Button>
    </div>
  {:else}
    <p class="muted">
      {hasUnconfirmedKey ? m.account_keyUnconfirmedDetail() : m.account_keyDetail()}
    </p>
    <Button
      icon={KeyRound}
      busy={createKeyAction.busy}
      onclick={hasKey ? () => (isReplaceDialogOpen = true) : createKeyAction.run}
    >
      {hasKey ? m.account_keyReplace() : m.account_keyCreate()}
    </Button>
  {/if}
</Panel>

{#if isReplaceDialogOpen}
  <ConfirmDialog
    title={m.account_keyReplaceTitle()}
    action={m.account_keyReplaceConfirm()}
    onconfirm={createKey}
    onclose={() => (isReplaceDialogOpen = false)}
  >
    <p>{m.account_keyReplaceDetail()}</p>
  </ConfirmDialog>
{/if}

<style>
  .key {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-lg);
    font-weight: 800;
    letter-spacing: 0.04em;
    text-align: center;
    text-wrap: balance;
    user-select: all;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
