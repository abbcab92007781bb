import { waitForPaint } from '../../lib/ui/after-paint.ts';
import type { Point } from './geometry.ts';
import { findNearest } from './hit-testing.ts';

const PLAYABLE_SELECTOR = 'button:not([tabindex="-1"])';

const ARROW_DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Moves focus in the arrow key's direction. Unlike Tab, it reaches covered cards, for screen readers. */
export function moveFocusByArrowKey(table: HTMLElement, event: KeyboardEvent): void {
  const direction = ARROW_DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (table.querySelector(':focus')) focusNearest(table, 'button:not([aria-hidden])', direction);
  else table.querySelector<HTMLElement>(PLAYABLE_SELECTOR)?.focus({ preventScroll: true });
}

/** If the focused card was removed, focuses the nearest playable element. */
export function restoreFocus(table: HTMLElement): void {
  const focusNearestPlayable = () =>
    table.querySelector(':focus[aria-hidden]') && focusNearest(table, PLAYABLE_SELECTOR);
  // Keyboard input needs the focus synchronously. After a tap, defer the layout reads until after the paint.
  if (table.querySelector(':focus-visible')) focusNearestPlayable();
  else void waitForPaint().then(focusNearestPlayable);
}

function focusNearest(table: HTMLElement, selector: string, direction?: Point): void {
  const origin = table.querySelector(':focus')?.getBoundingClientRect();
  const candidates = Array.from(table.querySelectorAll<HTMLElement>(selector), (element) => {
    const { x, y } = element.getBoundingClientRect();
    return { x, y, element };
  });
  if (origin) findNearest(origin, candidates, direction)?.element.focus({ preventScroll: true });
}
