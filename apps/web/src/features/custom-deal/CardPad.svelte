<!-- @component A grid of 52 buttons, each of which appends its card to `draft`. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { CARDS, DECK_SIZE, getSuit, SUITS, getTableauSize } from '@pyramid/core/rules';
  import { formatCardName, m } from '@pyramid/messages';
  import Board from '../../domain/board/Board.svelte';
  import CardFace from '../../domain/board/CardFace.svelte';
  import { formatCardSymbol } from '../../domain/board/steps.ts';
  import Button from '../../lib/ui/Button.svelte';
  import type { DealDraft } from './deal-draft.svelte.ts';
  import { formatSlotLabel } from './slot-labels.ts';

  let { draft }: { draft: DealDraft } = $props();

  const { cards, rules, errorText, preview, canRestoreCards } = $derived(draft);
  const lastCard = $derived(cards.at(-1));
  const progress = $derived({ count: cards.length, deckSize: DECK_SIZE });
  const isFull = $derived(cards.length >= DECK_SIZE);
</script>

<div class="pad">
  <div class="header">
    <div class="preview">
      <Board
        secondary
        board={preview}
        hintedSpots={cards.length < getTableauSize(rules) ? [cards.length] : []}
      />
    </div>
    <div class="next-slot">
      <p role="status">
        {#if errorText}
          <small>{errorText}</small>
        {:else if isFull}
          <b>{m.customDeal_padComplete({ deckSize: DECK_SIZE })}</b>
        {:else}
          <b>{formatSlotLabel(rules, cards.length)}</b>
          <small class="muted">
            {lastCard
              ? m.customDeal_padProgressWithLastCard({ ...progress, card: formatCardSymbol(lastCard) })
              : m.customDeal_padProgress(progress)}
          </small>
        {/if}
      </p>
      <Button icon={Delete} disabled={!lastCard} onclick={() => draft.removeLastCard()}>
        {m.customDeal_removeLastCard()}
      </Button>
    </div>
  </div>
  {#each SUITS as suit (suit)}
    <div class="suit">
      {#each CARDS.filter((card) => getSuit(card) === suit) as card (card)}
        <button
          translate="no"
          aria-label={formatCardName(card)}
          aria-disabled={cards.includes(card)}
          onclick={() => cards.includes(card) || draft.addCard(card)}
        >
          <CardFace {card} plain />
        </button>
      {/each}
    </div>
  {/each}
  <div class="row">
    <Button variant="quiet" icon={Shuffle} disabled={isFull} onclick={() => draft.fillRandomly()}>
      {m.customDeal_fillRandomly()}
    </Button>
    <!-- One button, so that it keeps the keyboard focus. -->
    <Button
      variant="quiet"
      icon={canRestoreCards ? Undo : Eraser}
      disabled={!lastCard && !canRestoreCards}
      onclick={() => (canRestoreCards ? draft.restoreCards() : draft.clearCards())}
    >
      {canRestoreCards ? m.customDeal_restore() : m.customDeal_clear()}
    </Button>
  </div>
</div>

<style>
  .pad {
    display: grid;
    gap: var(--space-2);
  }

  .header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 9rem;
    align-items: center;
    gap: var(--space-3);
  }

  .preview {
    height: 9.5rem;
  }

  .next-slot {
    display: grid;
    gap: var(--space-3);
  }

  p {
    display: grid;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  /* In this layout, CustomDealPage renders a full-size preview beside the pad. */
  @media (min-width: 46rem) and (orientation: landscape) {
    .header {
      display: block;
    }

    .preview {
      display: none;
    }

    .next-slot {
      grid-template-columns: 1fr auto;
      align-items: center;
    }
  }

  .row {
    justify-content: space-between;
  }

  .suit {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
  }

  /* Each button is clipped to the top of the card face, which shows the rank and suit. */
  button {
    display: grid;
    justify-content: center;
    overflow: hidden;
    height: 2.25rem;
    padding-top: 0.45rem;
    border-radius: 0.375rem;
    background: var(--card-paper);
    box-shadow: inset 0 0 0 1px var(--card-edge);
  }

  button > :global(svg) {
    width: 2.4rem;
  }

  button :global(.picture) {
    display: none;
  }

  [aria-disabled='true'] {
    opacity: 0.22;
    cursor: default;
  }
</style>
