<!-- @component Asks for confirmation of an irreversible request, and closes when `onconfirm` resolves. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { ApiAction } from './api-action.svelte.ts';

  interface Props {
    title: string;
    action: string;
    onconfirm: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onconfirm, onclose, children }: Props = $props();

  let error = $state<string>();

  const confirmAction = new ApiAction(
    async () => {
      await onconfirm();
      onclose();
    },
    (errorText) => (error = errorText),
  );
</script>

<Dialog {title} {onclose}>
  {@render children()}
  {#if error}<p role="alert">{error}</p>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>{m.common_cancel()}</Button>
    <Button variant="primary" busy={confirmAction.busy} onclick={confirmAction.run}>{action}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    color: var(--bad);
  }
</style>
