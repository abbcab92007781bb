import {
  applyMove,
  type Board,
  type BoardMove,
  type Card,
  PYRAMID_SIZE,
  type Slot,
  UNSEEN,
} from '@pyramid/core/rules';
import { untrack } from 'svelte';
import { formatFailure } from '../../lib/i18n/failures.ts';
import { buildStockView } from './labels.ts';
import type { Spot } from './marks.ts';
import { getSelectableSlots, resolveCardTap } from './selection.ts';

export interface InputOptions {
  readonly board: Board;
  /** Called only with legal moves. If it is undefined, the board is read-only. */
  readonly onmove?: (move: BoardMove) => void;
  readonly onreject?: (reason: string) => void;
}

/** Input state that is reset when `positionKey` changes. */
interface SelectionState {
  readonly positionKey: string;
  readonly card?: Card;
  /** Taps in order, queued until the server reveals the first one's card. */
  readonly queuedSpots?: readonly Spot[];
  /**
   * The slot of a just-removed king. It ignores taps, so that a double tap does not select the card beneath.
   */
  readonly shieldedSlot?: Slot;
}

const DOUBLE_TAP_MS = 280;
/**
 * After this timeout the connection is probably lost, so queued taps are discarded to unblock the known
 * cards.
 */
const QUEUE_TIMEOUT_MS = 2500;

/** Converts touch, mouse and keyboard input to moves. Construct it during component initialization. */
export class InputController {
  readonly #getOptions: () => InputOptions;

  readonly board = $derived.by(() => this.#getOptions().board);
  readonly dealKey = $derived(`${this.board.rules.id} ${this.board.deck.slice(0, PYRAMID_SIZE).join('')}`);
  readonly selectableSlots = $derived(getSelectableSlots(this.board));

  // Excludes the stock's faces, so that a card revealed by the server does not reset the selection.
  readonly positionKey = $derived(
    `${this.dealKey} ${this.board.removedSlots} ${this.board.drawnCount} ${this.board.pass}`,
  );
  #selection = $derived<SelectionState>({ positionKey: this.positionKey });

  /** The slot of the dragged card, followed by that of its drop target, if any. */
  draggedSlots = $state.raw<readonly Slot[]>([]);
  /** A new object for each rejected tap, so that a repeated rejection triggers effects again. */
  rejection = $state.raw<{ spot: Spot }>();

  readonly selected = $derived(this.#selection.card);
  readonly shieldedSlot = $derived(this.#selection.shieldedSlot);
  /** The spots that are rendered as selected. */
  readonly selectedSpots: readonly Spot[] = $derived.by(() => {
    if (this.draggedSlots.length > 0) return this.draggedSlots;
    const { card, queuedSpots = [] } = this.#selection;
    return card ? [this.board.deck.indexOf(card), ...queuedSpots] : queuedSpots;
  });

  constructor(getOptions: () => InputOptions) {
    this.#getOptions = getOptions;
    $effect(() => {
      const { card, queuedSpots, shieldedSlot } = this.#selection;
      if (!queuedSpots && shieldedSlot === undefined) return undefined;
      const timer = setTimeout(() => this.selectCard(card), queuedSpots ? QUEUE_TIMEOUT_MS : DOUBLE_TAP_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      const { queuedSpots } = this.#selection;
      if (queuedSpots && !this.#isUnseen(queuedSpots[0])) untrack(() => this.#flushQueuedTaps());
    });
  }

  selectCard(card?: Card): void {
    this.#selection = { positionKey: this.positionKey, card };
  }

  tapSpot(spot: Spot): void {
    const { queuedSpots = [] } = this.#selection;
    if (queuedSpots.length > 0 || this.#isUnseen(spot))
      this.#selection = { ...this.#selection, queuedSpots: [...queuedSpots, spot] };
    else if (spot === 'turn') this.#tapStock();
    else this.#tapCard(spot);
  }

  #tapCard(slot: Slot): void {
    const card = this.board.deck[slot] as Card;
    const { selected, move, rejectionMessage } = resolveCardTap(this.board, this.selected, card);
    this.selectCard(selected);
    if (rejectionMessage) this.#rejectTap(slot, rejectionMessage);
    if (move) this.#getOptions().onmove?.(move);
    if (move === card) this.#selection = { positionKey: this.positionKey, shieldedSlot: slot };
  }

  #tapStock(): void {
    const { move } = buildStockView(this.board);
    const result = applyMove(this.board, move);
    if (result.ok) this.#getOptions().onmove?.(move);
    else this.#rejectTap('turn', formatFailure(result));
  }

  #flushQueuedTaps(): void {
    const { card, queuedSpots = [] } = this.#selection;
    this.selectCard(card);
    for (const spot of queuedSpots) this.tapSpot(spot);
  }

  #rejectTap(spot: Spot, reason: string): void {
    this.rejection = { spot };
    this.#getOptions().onreject?.(reason);
  }

  #isUnseen(spot: Spot | undefined): boolean {
    return typeof spot === 'number' && this.board.deck[spot] === UNSEEN;
  }
}
