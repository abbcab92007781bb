import { describe, expect, test } from 'vitest';
import { render } from 'vitest-browser-svelte';
import { page } from 'vitest/browser';
import { mockFetch } from '../../lib/api/test/mock-fetch.ts';
import PagedList from '../../lib/api/test/PagedList.svelte';
import { Identity, me } from './me.svelte.ts';

test.for([
  ['signing out', null],
  ['signing in as another player', { id: 'ben', name: 'Ben', tag: 0 }],
])('%s removes the previous player’s data', async ([, nextPlayer]) => {
  me.setPlayer({ id: 'ada', name: 'Ada', tag: 0 });
  const { respond } = mockFetch();
  await render(PagedList);
  await respond(0, { games: [{ id: 'private' }] });
  await expect.element(page.getByText('private')).toBeVisible();
  me.setPlayer(nextPlayer);
  await expect.element(page.getByText('private')).not.toBeInTheDocument();
  await respond(1, { games: [{ id: 'refetched' }] });
  await expect.element(page.getByText('refetched')).toBeVisible();
});

describe('after the session has ended', () => {
  const ADA = { id: 'ada', name: 'Ada', tag: 0 };
  const requestStart = (identity) =>
    identity.callApi('POST /daily/:variant/start', { params: { variant: 'giza' } });

  test('a rejected request creates no guest, and the dialog offers to', async () => {
    me.setPlayer(ADA);
    const { requests, respond } = mockFetch();
    const rejection = expect(requestStart(me)).rejects.toMatchObject({ code: 'unauthenticated' });
    await respond(0, { error: { code: 'unauthenticated', reason: 'player-required' } }, 401);
    await respond(1, { player: null });
    await rejection;
    await expect(requestStart(me)).rejects.toMatchObject({ code: 'unauthenticated' });
    expect(requests.map(({ url }) => url)).not.toContain('/api/players');
    await expect.element(page.getByRole('button', { name: 'Go on as a new guest' })).toBeVisible();
    me.setPlayer(null);
  });

  test.for([
    ['on another device', ADA, { player: null }, true],
    ['on another device, and the storage was deleted', null, { player: null, signedOut: true }, true],
    ['by this device', null, { player: null }, false],
  ])('%s, isSignedOut is restored after a reload', async ([, lastPlayer, response, expected]) => {
    me.setPlayer(lastPlayer);
    const { respond } = mockFetch();
    const reloaded = new Identity();
    await Promise.all([reloaded.refreshPlayer(), respond(0, response)]);
    expect(reloaded.isSignedOut).toBe(expected);
  });
});
