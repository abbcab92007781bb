<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import PersonalLink from './PersonalLink.svelte';

  let isOpen = $state(false);
</script>

<Button icon={UserPlus} onclick={() => (isOpen = true)}>{m.friends_addByLink()}</Button>
{#if isOpen}
  <Dialog title={m.friends_addByLink()} onclose={() => (isOpen = false)}><PersonalLink /></Dialog>
{/if}
