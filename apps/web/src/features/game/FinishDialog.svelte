<script lang="ts">
  import type { GameView } from '@pyramid/core/protocol';
  import type { Run } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';
  import { getLegalRemovalKind } from './legal-removal.ts';

  interface Props {
    run: Run;
    view: GameView;
    busy: boolean;
    onfinish: () => unknown;
    onclose: () => void;
  }

  let { run, view, busy, onfinish, onclose }: Props = $props();

  const MESSAGES = { race: m.game_finishRace, daily: m.game_finishDaily, challenge: m.game_finishChallenge };

  const removalKind = $derived(getLegalRemovalKind(run.board));
  const isBotRace = $derived(
    view.runs.filter(({ kind }) => kind === 'player').length === 1 && view.kind === 'race',
  );
</script>

<Dialog title={m.game_finishTitle()} {onclose}>
  {#if removalKind}
    <p class="removal">
      <RichText
        message={removalKind === 'covering' ? m.game_finishCoveringMatch : m.game_finishLegalRemoval}
      />
    </p>
  {/if}
  {#if view.race?.rated && run.moveCount === 0}
    <p>{m.game_finishWithoutMove()}</p>
  {:else}
    <p>
      <RichText
        message={isBotRace ? m.game_finishBotRace : MESSAGES[view.kind]}
        inputs={{ count: run.fewestLeft }}
      />
    </p>
  {/if}
  {#snippet actions()}
    <Button variant={removalKind ? 'primary' : 'secondary'} onclick={onclose}>{m.game_keepPlaying()}</Button>
    <Button variant={removalKind ? 'secondary' : 'primary'} {busy} onclick={onfinish}>
      {m.game_finish()}
    </Button>
  {/snippet}
</Dialog>

<style>
  .removal {
    padding: var(--space-3);
    border-left: 4px solid var(--gold);
    border-radius: var(--radius);
    background: var(--accent-tint);
  }
</style>
