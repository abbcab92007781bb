<!-- @component A dialog with a form, which closes once `onsave` succeeds. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import { ApiForm } from '../../../lib/api/api-form.svelte.ts';
  import Button from '../../../lib/ui/Button.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';

  interface Props {
    title: string;
    onsave: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, onsave, onclose, children }: Props = $props();

  const form = new ApiForm(() => onsave().then(onclose));
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={form.submit} oninput={form.clearError}>
    {@render children()}
    {#if form.error}<p role="alert">{form.error}</p>{/if}
    <Button variant="primary" type="submit" busy={form.busy}>{m.game_save()}</Button>
  </form>
</Dialog>

<style>
  p {
    color: var(--bad);
  }
</style>
