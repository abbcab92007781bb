import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-svelte';
import { page } from 'vitest/browser';
import ShareLink from './ShareLink.svelte';

const url = 'https://pyramid.test/g/abc';
const shareMock = vi.fn();

async function clickButton(name) {
  await render(ShareLink, { url, label: 'Invite' });
  await page.getByRole('button', { name }).click();
}

beforeEach(() => {
  navigator.share = shareMock.mockReset();
  vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
});

afterEach(() => {
  delete navigator.share;
  vi.restoreAllMocks();
});

test.for([
  ['accepted', () => Promise.resolve()],
  ['cancelled', () => Promise.reject(new DOMException('Share canceled', 'AbortError'))],
])('if the share sheet is %s, nothing is copied', async ([, settleShare]) => {
  shareMock.mockImplementation(settleShare);
  await clickButton('Share');
  expect(shareMock).toHaveBeenCalledExactlyOnceWith({ url });
  expect(navigator.clipboard.writeText).not.toHaveBeenCalled();
});

test.for([
  new DOMException('Permission denied', 'NotAllowedError'),
  new DOMException('Share failed', 'AbortError'),
  new TypeError('Invalid URL'),
])('if navigator.share rejects with %s, the link is copied', async (error) => {
  shareMock.mockRejectedValue(error);
  await clickButton('Share');
  await expect.element(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(navigator.clipboard.writeText).toHaveBeenCalledExactlyOnceWith(url);
});

test('Copy skips the share sheet, and copies by selection if the Clipboard API is denied', async () => {
  navigator.clipboard.writeText.mockRejectedValue(new DOMException('Denied', 'NotAllowedError'));
  const copiedTexts = [];
  document.addEventListener('copy', ({ target }) => copiedTexts.push(target.value), { once: true });
  await clickButton('Copy');
  await expect.element(page.getByRole('button', { name: 'Copied' })).toHaveFocus();
  expect(copiedTexts).toEqual([url]);
  expect(shareMock).not.toHaveBeenCalled();
});

test('if sharing and copying both fail, a dialog shows the link until it is closed', async () => {
  shareMock.mockRejectedValue(new DOMException('Denied', 'NotAllowedError'));
  navigator.clipboard.writeText.mockRejectedValue(new DOMException('Denied', 'NotAllowedError'));
  vi.spyOn(document, 'execCommand').mockReturnValue(false);
  await clickButton('Share');
  await expect.element(page.getByRole('dialog').getByRole('textbox')).toHaveValue(url);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect.element(page.getByRole('dialog')).not.toBeInTheDocument();
});
