<!-- @component Shows a sign-in code until another device has used it. -->
<script lang="ts">
  import type { Device, SignInCode } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { onMount, untrack } from 'svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import LinkOrigin from '../../lib/api/LinkOrigin.svelte';
  import { buildRequest } from '../../lib/api/request.ts';
  import { ServerClock } from '../../lib/time/server-clock.ts';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { getReactiveNow } from '../../lib/time/reactive-now.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import Notice from '../../lib/ui/Notice.svelte';
  import QrCode from '../../lib/ui/QrCode.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { devices, onclose }: { devices: Device[]; onclose: () => void } = $props();

  const POLL_INTERVAL_MS = 2000;
  const initialDeviceIds = untrack(() => devices.map(({ id }) => id));

  let signInCode = $state.raw<SignInCode & { clock: ServerClock }>();
  let error = $state<string>();
  const remainingMs = $derived(signInCode ? signInCode.expiresAt - getReactiveNow(signInCode.clock) : 0);

  const createCodeAction = new ApiAction(
    async () => {
      const code = await callApi('POST /account/code');
      [signInCode, error] = [{ ...code, clock: new ServerClock(code.now) }, undefined];
    },
    (reason) => (error = reason),
  );

  const isCodeValid = $derived(remainingMs > 0);
  // Shares its cache entry with the account page, so polling updates `devices`.
  new ApiQuery(() => buildRequest('GET /account'), {
    get refetchIntervalMs() {
      return isCodeValid ? POLL_INTERVAL_MS : undefined;
    },
  });

  onMount(() => void createCodeAction.run());

  $effect(() => {
    const addedDevice = devices.find(({ id }) => !initialDeviceIds.includes(id));
    if (!addedDevice) return;
    showToast(
      addedDevice.label
        ? m.account_deviceAdded({ device: addedDevice.label })
        : m.account_unknownDeviceAdded(),
    );
    onclose();
  });
</script>

<Dialog title={m.account_addDevice()} {onclose}>
  {#if signInCode && remainingMs > 0}
    {const code = $derived(signInCode.code)}
    <LinkOrigin>
      {#snippet children(origin: string)}
        <div class="sign-in-methods">
          <!-- The code is in the URL fragment, so it is not sent to a server or logged. -->
          <QrCode text="{origin}/sign-in#{code.replaceAll(' ', '')}" label={m.account_codeQrLabel()} />
          <div class="stack">
            <p>
              <RichText
                message={m.account_codeInstructions}
                inputs={{ address: `${new URL(origin).host}/sign-in` }}
              />
            </p>
            <p class="code" translate="no" data-testid="sign-in-code">{code}</p>
            <small class="muted">
              {m.account_codeValidity({ duration: formatDuration(remainingMs) })}
            </small>
          </div>
        </div>
      {/snippet}
    </LinkOrigin>
  {:else if signInCode || error}
    <p role="status">{error ?? m.account_codeExpired()}</p>
    <Button variant="primary" busy={createCodeAction.busy} onclick={createCodeAction.run}>
      {m.account_codeRenew()}
    </Button>
  {:else}
    <Notice kind="loading" title={m.account_codeLoading()} />
  {/if}
</Dialog>

<style>
  .sign-in-methods {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .sign-in-methods > :global(svg) {
    width: min(11rem, 34vh);
  }
  .stack {
    flex: 1 1 14rem;
    gap: var(--space-2);
  }
  .code {
    color: var(--accent);
    font-size: var(--text-xl);
    font-weight: 800;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }
</style>
