<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import RichText from '../../lib/i18n/RichText.svelte';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';

  let { onchoose }: { onchoose: (level: BotLevel) => Promise<unknown> } = $props();

  let selectedLevel = $state<BotLevel>();
  const chooseAction = new ApiAction((level: BotLevel) => onchoose((selectedLevel = level)));
</script>

<div>
  {#each BOT_LEVELS as level (level)}
    <Button
      variant="primary"
      busy={chooseAction.busy && level === selectedLevel}
      onclick={() => chooseAction.run(level)}
    >
      <RichText message={m.bots_levelButton} inputs={{ level }}>
        {#snippet hidden(text: string)}<span class="visually-hidden">{text}</span>{/snippet}
      </RichText>
    </Button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  div > :global(.button) {
    padding-inline: var(--space-1);
  }
</style>
