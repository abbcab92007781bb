<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Share from '@lucide/svelte/icons/share-2';
  import { m } from '@pyramid/messages';
  import Button from './Button.svelte';
  import { canShare, shareOrCopy } from './share.ts';
  import TextField from './TextField.svelte';

  let { url, label }: { url: string; label: string } = $props();

  let copiedUrl = $state<string>();

  async function shareUrl(options: { copyOnly: boolean }) {
    if ((await shareOrCopy({ url }, options)) === 'copied') copiedUrl = url;
  }

  const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement }) => currentTarget.select();
</script>

<div>
  <TextField {label} value={url} readonly onfocus={selectAll} />
  <Button icon={copiedUrl === url ? Check : Copy} onclick={() => shareUrl({ copyOnly: true })}>
    {copiedUrl === url ? m.common_copied() : m.common_copy()}
  </Button>
  {#if canShare()}<Button
      icon={Share}
      label={m.common_share()}
      onclick={() => shareUrl({ copyOnly: false })}
    />{/if}
</div>

<style>
  div {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    gap: var(--space-2);
  }
</style>
