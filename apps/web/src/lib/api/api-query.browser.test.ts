import { expect, test } from 'vitest';
import { render } from 'vitest-browser-svelte';
import { page } from 'vitest/browser';
import { clearQueryCache, invalidateQueries } from './api-query.svelte.ts';
import { mockFetch } from './test/mock-fetch.ts';
import PagedList from './test/PagedList.svelte';

const RATE_LIMITED = {
  error: {
    code: 'too-many',
    reason: 'rate-limited',
    params: { scope: 'route', retryAfterS: 7 },
    message: '',
  },
};
const buildList = (id) => ({ games: [{ id }] });

async function renderFirstPage() {
  const server = mockFetch();
  await render(PagedList);
  await server.respond(0, buildList('first'));
  await expect.element(page.getByText('first')).toBeVisible();
  return server;
}

test('removes page 1 when page 2 gets a 429, also during the retry', async () => {
  const { requests, respond } = await renderFirstPage();
  await page.getByRole('button', { name: 'Next page' }).click();
  await respond(1, RATE_LIMITED, 429);
  await expect
    .element(page.getByText('Too many requests. Try again in 7 s.', { exact: false }))
    .toBeVisible();
  expect(page.getByText('first').query()).toBeNull();

  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(() => requests[2]?.url).toBe('/api/players/ada/games?page=2');
  expect(page.getByText('first').query()).toBeNull();
  await respond(2, buildList('second'));
  await expect.element(page.getByText('second')).toBeVisible();
});

test('shows a message for a proxy’s JSON error body, and retries without input', async () => {
  const { respond } = mockFetch();
  await render(PagedList);
  await respond(0, { message: 'Bad gateway' }, 502);
  await expect
    .element(page.getByText('The server sent an unexpected answer.', { exact: false }))
    .toBeVisible();
  await respond(1, buildList('first'));
  await expect.element(page.getByText('first')).toBeVisible();
});

test('keeps the data of the same request when a refetch fails', async () => {
  const { respond } = await renderFirstPage();
  await Promise.all([invalidateQueries(), respond(1, RATE_LIMITED, 429)]);
  await expect.element(page.getByText('first')).toBeVisible();
});

test('invalidations during a fetch cause exactly one more fetch', async () => {
  const { requests, respond } = mockFetch();
  await render(PagedList);
  await expect.poll(() => requests.length).toBe(1);
  const invalidations = [1, 2, 3].map(() => invalidateQueries('GET /players/:id/games'));
  await respond(0, buildList('stale'));
  await respond(1, buildList('fresh'));
  await Promise.all(invalidations);
  await expect.element(page.getByText('fresh')).toBeVisible();
  expect(requests).toHaveLength(2);
});

test('clearQueryCache removes displayed data before the refetch ends', async () => {
  const { respond } = await renderFirstPage();
  clearQueryCache();
  await expect.element(page.getByText('first')).not.toBeInTheDocument();
  await respond(1, buildList('refetched'));
  await expect.element(page.getByText('refetched')).toBeVisible();
});
