import { createRawSnippet, tick } from 'svelte';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { render } from 'vitest-browser-svelte';
import { page, userEvent } from 'vitest/browser';
import Button from './Button.svelte';
import Dialog from './Dialog.svelte';
import Segmented from './Segmented.svelte';
import Switch from './Switch.svelte';
import TextField from './TextField.svelte';
import { showToast } from './toast.svelte.ts';
import Toasts from './Toasts.svelte';

const createTextSnippet = (text) => createRawSnippet(() => ({ render: () => `<span>${text}</span>` }));

describe('Button', () => {
  test.for(['busy', 'disabled'])('with %s, is focusable but ignores activation', async (prop) => {
    const onclick = vi.fn();
    const { rerender } = await render(Button, { label: 'Save', onclick, [prop]: true });
    await userEvent.tab();
    await expect.element(page.getByRole('button', { name: 'Save' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    expect(onclick).not.toHaveBeenCalled();
    await rerender({ [prop]: false });
    await userEvent.keyboard('{Enter}');
    expect(onclick).toHaveBeenCalledOnce();
  });
});

describe('Dialog', () => {
  const renderDialog = (onclose) =>
    render(Dialog, { title: 'Settings', onclose, children: createTextSnippet('Content') });
  const getDialog = () => page.getByRole('dialog', { name: 'Settings' });

  test.for([
    ['the close button', () => page.getByRole('button', { name: 'Close' }).click()],
    ['Escape', () => userEvent.keyboard('{Escape}')],
    ['the backdrop', () => getDialog().click({ position: { x: 20, y: -20 }, force: true })],
  ])('%s calls onclose, and a click on the content does not', async ([, dismissDialog]) => {
    const onclose = vi.fn();
    await renderDialog(onclose);
    await page.getByText('Content').click();
    expect(onclose).not.toHaveBeenCalled();
    await dismissDialog();
    await expect.poll(() => onclose).toHaveBeenCalledOnce();
  });

  test('is modal, and restores focus when it is unmounted', async () => {
    await render(Button, { label: 'Open' });
    await userEvent.tab();
    const { unmount } = await renderDialog(vi.fn());
    expect(getDialog().element().matches(':modal:focus-within')).toBe(true);
    await unmount();
    await expect.element(page.getByRole('button', { name: 'Open' })).toHaveFocus();
  });
});

test('Segmented selects an option by click and by arrow key', async () => {
  const onchange = vi.fn();
  const options = [1, 2, 3].map((value) => ({ value, label: `${value} min` }));
  await render(Segmented, { label: 'Time limit', options, value: 1, onchange });
  const group = page.getByRole('group', { name: 'Time limit' });
  await expect.element(group.getByRole('radio', { name: '1 min' })).toBeChecked();
  await group.getByText('2 min').click();
  await userEvent.keyboard('{ArrowRight}');
  await expect.element(group.getByRole('radio', { name: '3 min' })).toBeChecked();
  expect(onchange.mock.calls).toEqual([[2], [3]]);
});

test('Switch toggles by a click on its label and by Space', async () => {
  await render(Switch, { label: 'Sounds', checked: false });
  const control = page.getByRole('switch', { name: 'Sounds' });
  await page.getByText('Sounds').click();
  await expect.element(control).toBeChecked();
  await userEvent.keyboard(' ');
  await expect.element(control).not.toBeChecked();
});

test('TextField is invalid and described by its error only while error is set', async () => {
  const { rerender } = await render(TextField, { label: 'Name', value: 'Ada', error: 'Too long.' });
  const input = page.getByRole('textbox', { name: 'Name' });
  await expect.element(input).toHaveValue('Ada');
  await expect.element(input).toBeInvalid();
  await expect.element(input).toHaveAccessibleDescription('Too long.');
  await rerender({ error: undefined });
  await expect.element(input).toBeValid();
  await expect.element(page.getByRole('alert')).not.toBeInTheDocument();
});

test('Toasts shows only the latest message, in the top layer, until its timeout', async () => {
  const { container } = await render(Toasts);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  async function getToastsAfter(elapsedMs) {
    vi.advanceTimersByTime(elapsedMs);
    await tick();
    return [...container.querySelectorAll(':popover-open')].map(({ textContent }) => textContent);
  }
  showToast('First');
  expect(await getToastsAfter(1000)).toEqual(['First']);
  showToast('Second');
  // 1800 ms, plus 45 ms for each of the six characters.
  expect(await getToastsAfter(2069)).toEqual(['Second']);
  expect(await getToastsAfter(1)).toEqual([]);
});
