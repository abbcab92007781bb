import type { Point } from './geometry.ts';

const EASING = 'cubic-bezier(0.2, 0.8, 0.3, 1)';
const DURATION_MS = 240;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

const formatTranslate = ({ x, y }: Point): string => `translate(${x}em, ${y}em)`;

function animateTransform(element: Element | null | undefined, transform: string[]): Animation | undefined {
  const duration = reducedMotion.matches ? 0 : DURATION_MS;
  return element?.animate({ transform }, { duration, easing: EASING });
}

/** Sets the transform directly on the element, so that dragging triggers no Svelte update. */
export function dragCard(card: HTMLElement, offset: Point): void {
  card.toggleAttribute('data-dragging', true);
  card.style.transform = formatTranslate(offset);
}

/** Animates a dragged card to `offset` from its layout position. The default returns it to that position. */
export function releaseCard(card: HTMLElement, offset: Point = { x: 0, y: 0 }): void {
  const animation = animateTransform(card, [card.style.transform, formatTranslate(offset)]);
  card.style.transform = '';
  animation?.addEventListener('finish', () =>
    card.toggleAttribute('data-dragging', card.style.transform !== ''),
  );
}

/** Animates both cards of a removed pair to their midpoint, unless one of them was dragged. */
export function animatePairRemoval(pair: readonly (Point & { element: Element | null })[]): void {
  const [a, b] = pair;
  if (!a || !b || pair.some(({ element }) => element?.hasAttribute('data-dragging'))) return;
  for (const { x, y, element } of [a, b]) {
    animateTransform(element, ['none', formatTranslate({ x: (a.x + b.x) / 2 - x, y: (a.y + b.y) / 2 - y })]);
  }
}

/** Animates only `.body`, so that the tap target does not move. */
export function shakeCard(card: Element | null): void {
  animateTransform(
    card?.querySelector('.body'),
    [0, -0.09, 0.07, -0.04, 0].map((x) => formatTranslate({ x, y: 0 })),
  );
}
