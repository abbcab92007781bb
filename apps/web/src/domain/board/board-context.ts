import type { Layout } from './geometry.ts';
import type { InputController } from './input-controller.svelte.ts';
import type { Spot } from './marks.ts';
import type { PlacedCard } from './placement.ts';

/** A rendered board and its `InputController`. */
export interface BoardContext {
  readonly inputController: InputController;
  readonly table: HTMLElement;
  readonly layout: Layout;
  readonly cards: readonly PlacedCard[];
}

export const findSpotElement = (table: HTMLElement, spot: Spot): HTMLElement | null =>
  table.querySelector(`[data-spot="${spot}"]`);

export function getEventSpot(target: EventTarget | null): Spot | undefined {
  const spot = target instanceof Element && target.closest('[data-spot]')?.getAttribute('data-spot');
  if (!spot) return undefined;
  return spot === 'turn' ? spot : Number(spot);
}
