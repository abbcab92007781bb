<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@pyramid/messages';
  import Board from '../domain/board/Board.svelte';
  import RulesPicker from '../domain/rules-picker/RulesPicker.svelte';
  import { buildDealPath } from '../domain/saved-games/saves.ts';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import TextField from '../lib/ui/TextField.svelte';
  import CardPad from '../features/custom-deal/CardPad.svelte';
  import DealSolution from '../features/custom-deal/DealSolution.svelte';
  import DeckField from '../features/custom-deal/DeckField.svelte';
  import { buildRacePath } from '../domain/deal/game-query.ts';
  import { DealDraft } from '../features/custom-deal/deal-draft.svelte.ts';

  const INPUT_MODE_OPTIONS = [
    { value: 'type', label: m.customDeal_modeType() },
    { value: 'pick', label: m.customDeal_modePick() },
    { value: 'number', label: m.customDeal_modeNumber() },
  ] as const;

  const draft = new DealDraft();
  const { inputMode, errorText, preview } = $derived(draft);
  const deal = $derived(draft.deal?.ok ? draft.deal.value : undefined);

  let isSolutionOpen = $state(false);
</script>

<Page title={m.customDeal_title()} back="/" wide>
  <div class="columns">
    <div class="stack">
      <RulesPicker bind:rules={draft.rules} />
      <Segmented label={m.customDeal_inputMode()} options={INPUT_MODE_OPTIONS} bind:value={draft.inputMode} />
      {#if inputMode === 'type'}
        <DeckField {draft} />
      {:else if inputMode === 'pick'}
        <CardPad {draft} />
      {:else}
        <TextField
          label={m.customDeal_dealNumber()}
          inputmode="numeric"
          autocomplete="off"
          placeholder={m.customDeal_dealNumberPlaceholder()}
          error={errorText}
          bind:value={draft.dealNumberText.current}
        />
      {/if}
    </div>

    <div class="sidebar stack">
      <div class="actions">
        <Button variant="primary" icon={Play} disabled={!deal} href={deal && buildDealPath(deal)}>
          {m.customDeal_play()}
        </Button>
        <Button icon={Lightbulb} disabled={!deal} onclick={() => (isSolutionOpen = true)}>
          {m.customDeal_solve()}
        </Button>
        <Button icon={Swords} disabled={!deal} href={deal && buildRacePath(deal)}>
          {m.customDeal_race()}
        </Button>
      </div>
      {#if deal}<ShareLink label={m.customDeal_dealLink()} url={location.origin + buildDealPath(deal)} />{/if}
      <div class={['preview', { 'wide-only': inputMode === 'pick' }]}>
        <Board secondary board={preview} />
      </div>
    </div>
  </div>
</Page>

{#if isSolutionOpen && deal}<DealSolution {deal} onclose={() => (isSolutionOpen = false)} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 36rem);
    justify-content: center;
    gap: var(--space-4) var(--space-6);
  }

  .actions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: var(--space-2);
  }

  .preview {
    aspect-ratio: 1;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--haze);
  }

  /* In the one-column layout, CardPad renders its own preview. */
  .wide-only {
    display: none;
  }

  @media (min-width: 46rem) and (orientation: landscape) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
    }

    .sidebar {
      position: sticky;
      top: var(--space-2);
    }

    .preview {
      display: block;
      order: -1;
      max-height: 62dvh;
      width: 100%;
    }
  }
</style>
