import { type Card, isRemovableAlone, UNSEEN } from '@pyramid/core/rules';
import { on } from 'svelte/events';
import type { Point } from './geometry.ts';
import type { Spot } from './marks.ts';
import type { PlacedCard } from './placement.ts';
import { getPartnerSlots } from './selection.ts';
import { getDistance, findDropTarget, findTapTarget } from './hit-testing.ts';
import { dragCard, releaseCard } from './animations.ts';
import { findSpotElement, getEventSpot, type BoardContext } from './board-context.ts';

/** A press becomes a drag when it moves further than this. */
const DRAG_THRESHOLD_PX = 12;
/** A drag that ends within this many card widths, and on no other card, counts as a tap. */
const MAX_TAP_DISTANCE = 0.5;
const DIRECT_HIT_DISTANCE = 0.3;
const SYNTHETIC_CLICK_WINDOW_MS = 400;

interface Drag {
  readonly placedCard: PlacedCard;
  readonly card: Card;
  readonly element: HTMLElement;
}

interface Press {
  readonly spot: Spot;
  readonly originPx: Point;
  /** Set when the press becomes a drag. */
  drag?: Drag;
}

/**
 * Detects taps and drags from pointer events, because browsers fire no click for a touch that moves or for
 * overlapping touches. Clicks from other sources, such as a screen reader, still reach the cards.
 */
export class PointerInput {
  readonly #context: BoardContext;
  readonly #presses = new Map<number, Press>();
  #releasedAtMs = -Infinity;

  constructor(context: BoardContext) {
    this.#context = context;
  }

  /** Returns a function that removes the listeners and cancels active presses. */
  attachListeners(area: HTMLElement): () => void {
    const removers = [
      on(area, 'pointerdown', (event) => this.#onPointerDown(event)),
      on(document, 'pointermove', (event) => this.#onPointerMove(event)),
      on(document, 'pointerup', (event) => this.#onPointerUp(event)),
      on(document, 'pointercancel', (event) => this.#cancelPress(event.pointerId)),
      on(area, 'touchend', (event) => this.#preventSyntheticClick(event)),
      on(area, 'click', (event) => this.#ignoreSyntheticClick(event), { capture: true }),
    ];
    return () => {
      for (const removeListener of removers) removeListener();
      for (const pointerId of this.#presses.keys()) this.#cancelPress(pointerId);
    };
  }

  #onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    const spot = getEventSpot(event.target) ?? this.#findSpotNear(this.#toTablePoint(event));
    if (spot !== undefined)
      this.#presses.set(event.pointerId, { spot, originPx: { x: event.clientX, y: event.clientY } });
  }

  #onPointerMove(event: PointerEvent): void {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const { inputController, layout } = this.#context;
    const offset = this.#getDragOffset(press, event);
    if (Math.hypot(offset.x, offset.y) * layout.cardWidthPx > DRAG_THRESHOLD_PX)
      press.drag ??= this.#startDrag(press.spot);
    if (!press.drag) return;

    const { placedCard, card, element } = press.drag;
    dragCard(element, offset);
    const { partner } = this.#resolveDropTarget(placedCard, card, offset);
    const draggedSlots = partner ? [placedCard.slot, partner.slot] : [placedCard.slot];
    if (draggedSlots.join() !== inputController.draggedSlots.join())
      inputController.draggedSlots = draggedSlots;
  }

  #onPointerUp(event: PointerEvent): void {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    this.#releasedAtMs = event.timeStamp;

    const offset = this.#getDragOffset(press, event);
    if (press.drag) this.#endDrag(press.drag, offset);
    // A drag of any length from the stock counts as a draw.
    else if (press.spot === 'turn' || Math.hypot(offset.x, offset.y) < MAX_TAP_DISTANCE)
      this.#context.inputController.tapSpot(press.spot);
  }

  #cancelPress(pointerId: number): void {
    const drag = this.#presses.get(pointerId)?.drag;
    this.#presses.delete(pointerId);
    if (!drag) return;
    releaseCard(drag.element);
    this.#context.inputController.draggedSlots = [];
  }

  /**
   * `pointerup` already handled the tap. The synthetic mouse, focus and click events would cost another
   * frame.
   */
  #preventSyntheticClick(event: TouchEvent): void {
    if (!event.cancelable || event.timeStamp - this.#releasedAtMs > SYNTHETIC_CLICK_WINDOW_MS) return;
    this.#releasedAtMs = -Infinity;
    event.preventDefault();
  }

  /** A mouse's click event cannot be prevented, so this stops its propagation. */
  #ignoreSyntheticClick(event: MouseEvent): void {
    if (!event.isTrusted || event.timeStamp - this.#releasedAtMs > SYNTHETIC_CLICK_WINDOW_MS) return;
    this.#releasedAtMs = -Infinity;
    event.stopPropagation();
  }

  #startDrag(spot: Spot): Drag | undefined {
    const { inputController, table } = this.#context;
    const placedCard = this.#getPlacedCards(inputController.selectableSlots).find(
      ({ slot }) => slot === spot,
    );
    const element = findSpotElement(table, spot);
    if (!placedCard || placedCard.card === UNSEEN || !element || inputController.draggedSlots.length > 0)
      return undefined;
    return { placedCard, card: placedCard.card, element };
  }

  #endDrag({ placedCard, card, element }: Drag, offset: Point): void {
    const { inputController } = this.#context;
    const { rules } = inputController.board;
    const { partner, cardBelow } = this.#resolveDropTarget(placedCard, card, offset);
    const isSingleRemoval = isRemovableAlone(rules, card);
    inputController.draggedSlots = [];
    releaseCard(
      element,
      isSingleRemoval ? offset : partner && { x: partner.x - placedCard.x, y: partner.y - placedCard.y },
    );

    const target = partner ?? cardBelow;
    if (isSingleRemoval || (!target && Math.hypot(offset.x, offset.y) < MAX_TAP_DISTANCE)) {
      inputController.tapSpot(placedCard.slot);
    } else if (target && target.card !== UNSEEN && !isRemovableAlone(rules, target.card)) {
      // Also attempt an illegal pair, so that the player gets the rejection message.
      inputController.selectCard(card);
      inputController.tapSpot(target.slot);
      inputController.selectCard();
    }
  }

  /** Snaps to a nearby partner, unless the card is within `DIRECT_HIT_DISTANCE` of a different card. */
  #resolveDropTarget(
    origin: PlacedCard,
    card: Card,
    offset: Point,
  ): { partner?: PlacedCard; cardBelow?: PlacedCard } {
    const { board, selectableSlots } = this.#context.inputController;
    const position = { x: origin.x + offset.x, y: origin.y + offset.y };
    const cardBelow = this.#getPlacedCards(selectableSlots).find(
      (other) => other.slot !== origin.slot && getDistance(position, other) < DIRECT_HIT_DISTANCE,
    );
    const partners = this.#getPlacedCards(getPartnerSlots(board, card)).filter(
      (other) => !cardBelow || other === cardBelow,
    );
    return { partner: findDropTarget(origin, position, partners), cardBelow };
  }

  /** Uses layout positions, so that a tap also finds a card that is still in transition. */
  #findSpotNear(point: Point): Spot | undefined {
    const { inputController, layout } = this.#context;
    if (
      inputController.shieldedSlot !== undefined &&
      findTapTarget(point, this.#getPlacedCards([inputController.shieldedSlot]))
    )
      return undefined;
    const stockTargets = layout.stock ? [{ ...layout.stock.turn, slot: 'turn' as const }] : [];
    return findTapTarget(point, [...this.#getPlacedCards(inputController.selectableSlots), ...stockTargets])
      ?.slot;
  }

  #getPlacedCards(slots: readonly Spot[]): PlacedCard[] {
    return this.#context.cards.filter(({ slot }) => slots.includes(slot));
  }

  #getDragOffset({ originPx }: Press, { clientX, clientY }: PointerEvent): Point {
    const { cardWidthPx } = this.#context.layout;
    return { x: (clientX - originPx.x) / cardWidthPx, y: (clientY - originPx.y) / cardWidthPx };
  }

  #toTablePoint({ clientX, clientY }: PointerEvent): Point {
    const { table, layout } = this.#context;
    const { x, y } = table.getBoundingClientRect();
    return { x: (clientX - x) / layout.cardWidthPx, y: (clientY - y) / layout.cardWidthPx };
  }
}
