/** A page that is still shorter than its saved offset after this time is left where it is. */
const RESTORE_TIMEOUT_MS = 3000;

let restoration: AbortController | undefined;

/** Scrolls to `top`, and again as the page's data arrives, until `top` is reached or the user scrolls. */
export function restoreScroll(top: number): void {
  restoration?.abort();
  scrollTo(0, top);
  if (top === 0) return;

  const controller = (restoration = new AbortController());
  const stop = (): void => controller.abort();
  const observer = new ResizeObserver(() => scrollTo(0, top));
  observer.observe(document.body);
  controller.signal.onabort = () => observer.disconnect();
  for (const type of ['pointerdown', 'wheel', 'keydown'])
    addEventListener(type, stop, { signal: controller.signal });
  setTimeout(stop, RESTORE_TIMEOUT_MS);
}
