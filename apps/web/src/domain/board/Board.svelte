<!-- @component Renders `board` at the largest size that fits its container, and converts input to moves. -->
<script lang="ts">
  import { type Slot, UNSEEN } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { waitForPaint } from '../../lib/ui/after-paint.ts';
  import { DeferredValue } from '../../lib/ui/deferred-value.svelte.ts';
  import { leftHanded } from '../../lib/ui/preferences.ts';
  import Card from './Card.svelte';
  import CardBack from './CardBack.svelte';
  import { computeLayout } from './geometry.ts';
  import { InputController, type InputOptions } from './input-controller.svelte.ts';
  import { formatCardLabel, prependCardValue } from './labels.ts';
  import { createCardViewMemoizer } from './card-view.ts';
  import { type Mark, type Spot, appendMarkLabel } from './marks.ts';
  import { isFaceVisible, placeCards, type PlacedCard } from './placement.ts';
  import { getPartnerSlots } from './selection.ts';
  import Stock from './Stock.svelte';

  interface Props extends InputOptions {
    /** The spots of the current hint. */
    hintedSpots?: readonly Spot[];
    /** The cards that make the game unwinnable. */
    strandedSpots?: readonly Spot[];
    /** The spots of the current tutorial step. */
    tutorialSpots?: readonly Spot[];
    /** Marks the cards that can be paired with the selected card. */
    showPartners?: boolean;
    showValues?: boolean;
    /** A side or preview board, whose cards carry no `data-card`. */
    secondary?: boolean;
  }

  let {
    board,
    onmove,
    onreject,
    hintedSpots,
    strandedSpots,
    tutorialSpots,
    showPartners,
    showValues = false,
    secondary,
  }: Props = $props();

  const MIN_ARTWORK_WIDTH_PX = 30;

  let width = $state(0);
  let height = $state(0);
  let table = $state<HTMLElement>();
  let victoryModule = $state.raw<typeof import('./Victory.svelte')>();
  let controlsModule = $state.raw<typeof import('./Controls.svelte')>();

  const inputController = new InputController(() => ({ board, onmove, onreject }));
  const isPlayable = $derived(onmove !== undefined);
  const isWon = new DeferredValue(() => board.cardsLeft === 0);
  const rules = $derived(board.rules);
  const layout = $derived(computeLayout(rules, { width, height }, { leftHanded: leftHanded.current }));
  const isPlain = $derived(layout.cardWidthPx < MIN_ARTWORK_WIDTH_PX);
  const cards = $derived(placeCards(board, layout));
  const shieldedCard = $derived(cards.find(({ slot }) => slot === inputController.shieldedSlot));
  const partnerSlots = $derived.by((): readonly Spot[] => {
    const selectedCard = cards.find(({ slot }) => slot === inputController.selectedSpots[0])?.card ?? UNSEEN;
    return showPartners && selectedCard !== UNSEEN ? getPartnerSlots(board, selectedCard) : [];
  });

  /** If a spot has two marks, the later entry takes precedence. */
  const marks = $derived.by(() => {
    const toEntries = (mark: Mark | undefined, spots: readonly Spot[] = []) =>
      spots.map((spot) => [spot, mark] as const);
    return new Map([
      ...toEntries('tutorial', tutorialSpots),
      ...toEntries('partner', partnerSlots),
      ...toEntries(undefined, inputController.selectedSpots),
      ...toEntries('stranded', strandedSpots),
      ...toEntries('hinted', hintedSpots),
    ]);
  });
  const selectableSlots = $derived(isPlayable ? inputController.selectableSlots : []);
  function formatLabel({ slot, card }: PlacedCard): string {
    const label = formatCardLabel(board, slot);
    return showValues ? prependCardValue(label, card) : label;
  }
  const labels = $derived(
    cards.map((placedCard) =>
      isFaceVisible(placedCard) || selectableSlots.includes(placedCard.slot)
        ? formatLabel(placedCard)
        : undefined,
    ),
  );

  // Elements inside piles are added and removed one frame late, so that they do not delay a tap's frame.
  const paintedCards = new DeferredValue(() => cards);
  function needsElement({ slot, state }: PlacedCard): boolean {
    if (isPlain) return state !== 'buried' && state !== 'removed';
    return labels[slot] !== undefined || !paintedCards.current[slot]?.isDeeplyBuried;
  }

  const memoizeCardView = createCardViewMemoizer();
  const cardViews = $derived.by(() => {
    const selectedSpots = isPlayable ? inputController.selectedSpots : [];
    return cards.filter(needsElement).map((placedCard) => {
      const { slot } = placedCard;
      const [label, mark] = [labels[slot], marks.get(slot)];
      return memoizeCardView({
        ...placedCard,
        label: label && appendMarkLabel(label, mark),
        isSelectable: selectableSlots.includes(slot),
        selected: selectedSpots.includes(slot),
        mark,
      });
    });
  });
  const onpick = $derived(isPlayable ? (slot: Slot) => inputController.tapSpot(slot) : undefined);

  $effect(() => {
    if (!isWon.current) return;
    import('./Victory.svelte').then(
      (module) => (victoryModule = module),
      () => null,
    );
  });

  $effect(() => {
    if (!isPlayable || !table) return;
    // A failed import is ignored, because click handlers alone are enough to play.
    waitForPaint()
      .then(() => import('./Controls.svelte'))
      .then(
        (module) => (controlsModule = module),
        () => null,
      );
  });
</script>

<div
  class="container"
  role="group"
  aria-label={m.board_label({ ruleSet: formatRuleSetName(rules) })}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if isWon.current && victoryModule}
    <victoryModule.default {isPlayable} />
  {/if}
  {#if layout.cardWidthPx > 0}
    {#key inputController.dealKey}
      <div
        class={['table', { dealt: !secondary && !isPlain, won: isWon.current }]}
        style:font-size="{layout.cardWidthPx}px"
        style:width="{layout.width}em"
        style:height="{layout.height}em"
        inert={isWon.current}
        bind:this={table}
      >
        {#each layout.bases as { x, y }, index (index)}
          <div class="placeholder" style:translate="{x}em {y}em"></div>
        {/each}
        {#if layout.stock}
          {#if cards.some(({ zone, faceUp, state }) => zone === 'stock' && !faceUp && state !== 'removed')}
            <div class="pile" style:translate="{layout.stock.pile.x}em {layout.stock.pile.y}em">
              <CardBack />
            </div>
          {/if}
          <Stock
            {board}
            position={layout.stock.turn}
            plain={isPlain}
            mark={marks.get('turn')}
            onturn={isPlayable ? () => inputController.tapSpot('turn') : undefined}
          />
        {/if}
        {#each cardViews as view (view.slot)}
          <Card {view} plain={isPlain} showValue={showValues} hasCardAttribute={!secondary} {onpick} />
        {/each}
        {#if shieldedCard}
          <div class="tap-shield" style:translate="{shieldedCard.x}em {shieldedCard.y}em"></div>
        {/if}
      </div>
    {/key}
  {/if}
  {#if isPlayable && table && controlsModule}
    <controlsModule.default {inputController} {table} {layout} {cards} />
  {/if}
</div>

<style>
  .container {
    position: relative;
    isolation: isolate;
    width: 100%;
    height: 100%;
    user-select: none;
    -webkit-touch-callout: none;
  }

  .table {
    position: absolute;
    inset: 0;
    margin: auto;
  }

  .won {
    opacity: 0;
    transition: opacity 600ms;
  }

  .placeholder,
  .pile,
  .tap-shield {
    position: absolute;
    width: 1em;
    height: 1.4em;
  }

  .placeholder {
    border-radius: 0.09em;
    background: #0002;
    box-shadow: inset 0 0 0 1px #8886;
  }

  .pile {
    border-radius: 0.09em;
    box-shadow:
      0 0 0 1px var(--card-edge),
      0 0.03em 0.08em var(--shade);
    forced-color-adjust: none;
  }

  .tap-shield {
    z-index: 150;
  }
</style>
