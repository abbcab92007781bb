<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import QrIcon from '@lucide/svelte/icons/qr-code';
  import type { Account, Device } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { callApi } from '../../lib/api/client.ts';
  import ConfirmDialog from '../../lib/api/ConfirmDialog.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import { formatDate, formatLocalTime } from '../../lib/i18n/dates.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import AddDeviceDialog from './AddDeviceDialog.svelte';
  import RenameDeviceDialog from './RenameDeviceDialog.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { account, onchange }: { account: Account; onchange: () => Promise<void> } = $props();

  let isAddDialogOpen = $state(false);
  let deviceToRename = $state.raw<Device>();
  let deviceToSignOut = $state.raw<Device>();

  const formatDeviceLabel = (device: Device) => device.label ?? m.account_unknownDevice();

  const formatSignInTime = ({ signedInAt }: Device) =>
    m.account_deviceSignedIn({ date: formatDate(signedInAt), time: formatLocalTime(signedInAt) });

  async function signOut({ id, current }: Device) {
    await callApi('POST /account/sign-out', { body: { deviceId: id } });
    if (current) me.setPlayer(null);
    else await onchange();
  }
</script>

<Panel title={m.account_devices()}>
  <ul aria-label={m.account_devices()}>
    {#each account.devices as device (device.id)}
      <li>
        <p>
          <b dir="auto">{formatDeviceLabel(device)}</b>
          <small class="muted">
            {device.current
              ? m.account_currentDevice()
              : m.account_deviceLastUsed({ date: formatDate(device.seenAt) })}
          </small>
          <small class="muted">{formatSignInTime(device)}</small>
        </p>
        <Button
          variant="quiet"
          icon={Pencil}
          label={m.account_renameDevice()}
          onclick={() => (deviceToRename = device)}
        />
        <Button onclick={() => (deviceToSignOut = device)}>{m.account_signOut()}</Button>
      </li>
    {/each}
  </ul>
  <Button variant="primary" icon={QrIcon} onclick={() => (isAddDialogOpen = true)}>
    {m.account_addDevice()}
  </Button>
</Panel>

{#if isAddDialogOpen}<AddDeviceDialog
    devices={account.devices}
    onclose={() => (isAddDialogOpen = false)}
  />{/if}

{#if deviceToRename}
  <RenameDeviceDialog device={deviceToRename} {onchange} onclose={() => (deviceToRename = undefined)} />
{/if}

{#if deviceToSignOut}
  {const device = $derived(deviceToSignOut)}
  <ConfirmDialog
    title={device.current
      ? m.account_signOutCurrentTitle()
      : m.account_signOutOtherTitle({ device: formatDeviceLabel(device) })}
    action={m.account_signOut()}
    onconfirm={() => signOut(device)}
    onclose={() => (deviceToSignOut = undefined)}
  >
    <p class="muted">{formatSignInTime(device)}</p>
    {#if account.devices.length === 1 && !account.hasRecoveryKey}
      <p><RichText message={m.account_signOutLastDeviceWarning} /></p>
    {:else}
      <p>{m.account_signOutDetail()}</p>
    {/if}
  </ConfirmDialog>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-3);
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: var(--text-xs);
  }
</style>
