import type { Mark } from './marks.ts';
import type { PlacedCard } from './placement.ts';

/** The state that `Card` renders. */
export interface CardView extends PlacedCard {
  /** Undefined for a hidden card, which receives no pointer events. */
  readonly label: string | undefined;
  readonly isSelectable: boolean;
  readonly selected: boolean;
  readonly mark: Mark | undefined;
}

/**
 * Returns a function that reuses a slot's previous `CardView` if it is shallowly equal, so that a move
 * re-renders only the changed cards.
 */
export function createCardViewMemoizer(): (view: CardView) => CardView {
  const viewsBySlot: CardView[] = [];
  return (view) => {
    const cachedView = viewsBySlot[view.slot];
    const isSame =
      cachedView && (Object.keys(view) as (keyof CardView)[]).every((key) => view[key] === cachedView[key]);
    return isSame ? cachedView : (viewsBySlot[view.slot] = view);
  };
}
