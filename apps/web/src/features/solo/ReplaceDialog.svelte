<!-- @component Asks for confirmation before New deal, Restart or a link replaces a game in progress. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { isInheritedGame } from '../../domain/saved-games/inherited-games.ts';
  import type { SoloSession } from './solo-session.svelte.ts';

  let { session }: { session: SoloSession } = $props();

  const cancelReplacement = () => (session.pendingReplacement = undefined);
</script>

{#if session.pendingReplacement}
  {const record = $derived(session.game?.record)}
  <Dialog title={m.solo_replaceTitle()} onclose={cancelReplacement}>
    <p>
      {record && (record.givenMoves > 0 || isInheritedGame(record))
        ? m.solo_replaceWarning()
        : m.solo_replaceLossWarning()}
    </p>
    {#snippet actions()}
      <Button onclick={cancelReplacement}>{m.solo_keepPlaying()}</Button>
      <Button variant="primary" onclick={() => session.confirmReplacement()}>
        {session.pendingReplacement?.confirmLabel}
      </Button>
    {/snippet}
  </Dialog>
{/if}
