import { expect, onTestFinished, test } from 'vitest';
import { render } from 'vitest-browser-svelte';
import { watchTranslations } from './page-translation.ts';
import Counter from './test/Counter.svelte';

/** Renders `Counter`, and replaces each text node with a <font> element that has the text in upper case. */
async function renderTranslatedCounter() {
  const { container, rerender } = await render(Counter, { count: 2, hasNote: true });
  onTestFinished(watchTranslations(container));
  const paragraph = container.querySelector('p');
  const replacements = [...paragraph.childNodes]
    .filter((node) => node instanceof Text && node.data !== '')
    .map((source) => {
      const font = Object.assign(document.createElement('font'), { textContent: source.data.toUpperCase() });
      source.replaceWith(font);
      return { font, source, text: source.data };
    });
  const expectText = (text) => expect.poll(() => paragraph.textContent).toBe(text);
  await expectText('2 LEFT, A bold NOTE!');
  return { rerender, replacements, expectText };
}

test('an update replaces only its own translation', async () => {
  const { rerender, expectText } = await renderTranslatedCounter();
  await rerender({ count: 1 });
  await expectText('1 left, A bold NOTE!');
});

test('a translated block is removed whole, and can be rendered again', async () => {
  const { rerender, expectText } = await renderTranslatedCounter();
  await rerender({ hasNote: false });
  await expectText('2 LEFT!');
  await rerender({ hasNote: true });
  await expectText('2 LEFT, a bold note!');
});

test.for([
  ['the original nodes', ({ source }) => source],
  ['copies', ({ text }) => new Text(text)],
])('after "Show original" restores %s, the text is shown once and updates', async ([, getRestoredNode]) => {
  const { rerender, replacements, expectText } = await renderTranslatedCounter();
  for (const replacement of replacements) replacement.font.replaceWith(getRestoredNode(replacement));
  await expectText('2 left, a bold note!');
  await rerender({ count: 1 });
  await expectText('1 left, a bold note!');
});
