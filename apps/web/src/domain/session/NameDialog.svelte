<script lang="ts">
  import { m } from '@pyramid/messages';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import NameForm from './NameForm.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={m.session_nameDialogTitle()} {onclose}>
  <NameForm onsaved={onclose} autofocus />
</Dialog>
