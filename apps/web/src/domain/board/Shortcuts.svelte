<!-- @component Runs `commands` on their keyboard shortcuts, regardless of which element has focus. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { letterKeys } from '../../lib/ui/preferences.ts';
  import { type Command, getKeyCommand } from './keys.ts';

  let { commands }: { commands: Partial<Record<Command, () => unknown>> } = $props();

  /** The key 1 selects an ace only after this delay, because it may start "10". */
  const SECOND_DIGIT_TIMEOUT_MS = 500;

  let pendingAceTimer: number | undefined;

  function resolvePendingAce({ isCancelled }: { isCancelled: boolean }) {
    if (pendingAceTimer === undefined) return;
    clearTimeout(pendingAceTimer);
    pendingAceTimer = undefined;
    if (!isCancelled) commands.A?.();
  }

  onDestroy(() => resolvePendingAce({ isCancelled: true }));

  function onkeydown(event: KeyboardEvent) {
    const command = getKeyCommand(event, { letterKeys: letterKeys.current });
    if (!event.repeat) resolvePendingAce({ isCancelled: event.key === '0' || event.code === 'Digit0' });
    const runCommand = command && commands[command];
    if (!runCommand || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    // Ignore key repeat except for undo and redo, so that a held key does not draw many cards.
    if (event.repeat && command !== 'undo' && command !== 'redo') return;
    if (command === 'A' && (event.key === '1' || event.code === 'Digit1'))
      pendingAceTimer = window.setTimeout(
        () => resolvePendingAce({ isCancelled: false }),
        SECOND_DIGIT_TIMEOUT_MS,
      );
    else runCommand();
  }
</script>

<svelte:document {onkeydown} />
