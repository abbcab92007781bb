import { createRawSnippet, flushSync } from 'svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-svelte';
import WinActions from './WinActions.svelte';

afterEach(() => vi.useRealTimers());

test('the buttons are hidden until 1,200 ms after the last tap, and then stay', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const children = createRawSnippet(() => ({ render: () => '<button>Play again</button>' }));
  const { container } = await render(WinActions, { children });
  const getVisibilityAfter = (delayMs) => {
    vi.advanceTimersByTime(delayMs);
    flushSync();
    return getComputedStyle(container.querySelector('button')).visibility;
  };
  const tapScreen = () => document.body.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));

  expect(getVisibilityAfter(1000)).toBe('hidden');
  tapScreen();
  expect([getVisibilityAfter(1199), getVisibilityAfter(1)]).toEqual(['hidden', 'visible']);
  tapScreen();
  expect(getVisibilityAfter(0)).toBe('visible');
});
