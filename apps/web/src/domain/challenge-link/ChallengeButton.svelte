<!--
@component Creates a challenge from a finished run. The dialog loads lazily, to keep the API client out of
the solo page.
-->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import type { ChallengeSource } from './source.ts';

  let { source, compact = false }: { source: ChallengeSource; compact?: boolean } = $props();

  let dialogModule = $state.raw<typeof import('./ChallengeDialog.svelte')>();

  const openDialog = () =>
    import('./ChallengeDialog.svelte').then(
      (module) => (dialogModule = module),
      () => showToast(m.challengeLink_dialogLoadFailed()),
    );
</script>

{#if compact}
  <Button icon={Ghost} label={m.challengeLink_title()} onclick={openDialog} />
{:else}
  <Button onclick={openDialog}>{m.challengeLink_title()}</Button>
{/if}
{#if dialogModule}
  <span aria-live="off"><dialogModule.default {source} onclose={() => (dialogModule = undefined)} /></span>
{/if}

<style>
  /* Prevents the dialog from inheriting the styles of the result or banner that contains the button. */
  span {
    position: absolute;
    text-align: start;
  }
</style>
