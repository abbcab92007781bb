<script lang="ts">
  import { type Reaction, REACTIONS } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import { connection } from '../../../domain/session/connection.svelte.ts';
  import { formatError } from '../../../lib/api/error-messages.ts';
  import Button from '../../../lib/ui/Button.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import { showToast } from '../../../lib/ui/toast.svelte.ts';
  import { REACTION_LABELS } from './reactions.ts';
  import ReactionsSwitch from './ReactionsSwitch.svelte';

  let { gameId, onclose }: { gameId: string; onclose: () => void } = $props();

  function sendReaction(reaction: Reaction) {
    connection.socket.emit('react', { gameId, reaction }, (response) => {
      if (!response.ok) showToast(formatError(response));
    });
    onclose();
  }
</script>

<Dialog title={m.game_react()} {onclose}>
  <div class="row">
    {#each REACTIONS as reaction (reaction)}
      <Button
        icon={REACTION_LABELS[reaction].Icon}
        disabled={connection.status !== 'online'}
        onclick={() => sendReaction(reaction)}
      >
        {REACTION_LABELS[reaction].message()}
      </Button>
    {/each}
  </div>
  <ReactionsSwitch />
</Dialog>

<style>
  div > :global(*) {
    flex: 1 0 40%;
  }
  div :global(svg) {
    color: var(--accent);
  }
</style>
