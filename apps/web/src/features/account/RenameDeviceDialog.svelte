<script lang="ts">
  import type { Device } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import { ApiForm } from '../../lib/api/api-form.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import TextField from '../../lib/ui/TextField.svelte';

  let { device, onchange, onclose }: { device: Device; onchange: () => Promise<void>; onclose: () => void } =
    $props();

  let name = $state(untrack(() => device.label ?? ''));

  const form = new ApiForm(async () => {
    await callApi('POST /account/rename-device', { body: { deviceId: device.id, name } });
    await onchange();
    onclose();
  });
</script>

<Dialog title={m.account_renameDevice()} {onclose}>
  <form class="stack" onsubmit={form.submit}>
    <TextField
      label={m.account_deviceName()}
      bind:value={name}
      error={form.error}
      oninput={form.clearError}
      dir="auto"
      autocomplete="off"
      required
      autofocus
    />
    <Button type="submit" variant="primary" busy={form.busy}>{m.session_saveName()}</Button>
  </form>
</Dialog>
