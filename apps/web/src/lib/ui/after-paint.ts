/** Resolves after the next paint: a timeout set in an animation frame callback runs after that frame. */
export const waitForPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
