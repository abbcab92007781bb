import { expect, test } from 'vitest';
import { render } from 'vitest-browser-svelte';
import Invitation from './test/Invitation.svelte';

test.for(['Ada', '</b><guest/>'])('renders tags, and the input %j as plain text', async (name) => {
  const { container } = await render(Invitation, { name });
  expect(container.querySelector('p').textContent).toBe(`${name} and Ben sent a link.`);
  expect(
    [...container.querySelectorAll('p *')].map(({ localName, textContent }) => [localName, textContent]),
  ).toEqual([
    ['b', name],
    ['i', 'Ben'],
    ['a', 'a link'],
  ]);
});
