import { readFile } from 'node:fs/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, vi } from 'vitest';
import { test } from './support/fixtures.ts';
import { loadDeal, getMovesUntilCardsLeft, startDaily } from './support/games.ts';
import { installation, SECOND } from './support/server.ts';

const SITE_TITLE = 'Pyramid Race: solitaire, together';

const parseOpenGraphTags = (html) =>
  Object.fromEntries(
    [...html.matchAll(/<meta property="og:(.*?)" content="([^"<>]*)">/g)].map(([, key, text]) => [
      key,
      text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    ]),
  );
const stripPreviewTags = (html) => html.replace(/<meta (property="og:|name="twitter:)[^<>]*>/g, '');
const readBuiltHtml = () => readFile(new URL('index.html', installation.web), 'utf8');

/** Polls, because the server returns the default preview when the lookup exceeds its timeout. */
const expectPreview = (server, path, tags) =>
  vi.waitFor(
    async () => expect(parseOpenGraphTags(await server.createClient().get(path))).toMatchObject(tags),
    10_000,
  );

const hidePlayer = ({ db }, { id }) => db.prisma.player.update({ where: { id }, data: { hidden: true } });

test('a race preview follows its phase (invite, live, result), and requesting it takes no seat', async ({
  server,
}) => {
  const [ada, ben] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  const { id, line } = await loadDeal(server, await ada.post('/api/races', { rules: 'pyramid' }));
  const playerCount = await server.db.prisma.player.count();
  const responses = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      (index % 4 ? server.createClient() : ben).request(index % 3 ? 'GET' : 'HEAD', `/g/${id}`),
    ),
  );
  for (const { status, headers } of responses)
    expect([status, headers.has('set-cookie')]).toEqual([200, false]);
  expect([await server.db.prisma.player.count(), (await ada.getGame(id)).runs.length]).toEqual([
    playerCount,
    1,
  ]);
  for (const suffix of ['?from=chat', ')', '.', ',', '%20', '.See'])
    await expectPreview(server, `/g/${id}${suffix}`, { title: 'Ada invites you to race at Pyramid' });

  await ben.postAction(id, 'join');
  for (const player of [ada, ben]) await player.watchGame(id).then(() => player.postAction(id, 'ready'));
  await server.advanceClock(3 * SECOND);
  await expectPreview(server, `/g/${id}`, { title: 'Ada and Ben are racing at Pyramid' });

  await server.advanceClock(134 * SECOND);
  await ben.playMoves(id, line);
  await expectPreview(server, `/g/${id}/replay`, {
    title: 'Ben won a race at Pyramid',
    description: 'Ben cleared the board in 2:14. Watch the replay of Ada and Ben.',
  });
  const challenge = await ben.postAction(id, 'challenge');
  for (const suffix of ['', ').'])
    await expectPreview(server, `/c/${challenge.id}${suffix}`, {
      title: 'Ben challenges you: clear Pyramid in 2:14',
    });

  const attempt = await ada.post(`/api/challenges/${challenge.id}/start`);
  expect(parseOpenGraphTags(await ada.get(`/g/${attempt.id}`)).title).toBe(SITE_TITLE);

  await hidePlayer(server, ben);
  await expectPreview(server, `/g/${id}`, {
    title: 'A player won a race at Pyramid',
    description: expect.not.stringContaining('Ben'),
  });
  await expectPreview(server, `/c/${challenge.id}`, { title: expect.stringMatching(/^A player challenges/) });
});

test('a daily preview omits the run until its day closes, even for its player', async ({ server }) => {
  await server.setTime(Date.parse('2031-03-05T12:00Z'));
  const cy = await server.createPlayer('Cy');
  const daily = await startDaily(server, cy);
  await server.advanceClock(9 * SECOND);
  await cy.playMoves(daily.id, getMovesUntilCardsLeft(20, daily));
  const [{ fewestLeft }] = (await cy.postAction(daily.id, 'finish')).runs;
  const challenge = `/c/${(await cy.postAction(daily.id, 'challenge')).id}`;

  for (const path of [`/g/${daily.id}`, `/g/${daily.id}/replay`])
    expect(await cy.get(path)).toBe(await cy.get('/'));
  await expectPreview(server, challenge, {
    title: 'Cy challenges you to the Pyramid daily of 5 March 2031',
    description: expect.not.stringMatching(/\d/),
  });

  await server.skipDays(1);
  const resultText = `down to ${fewestLeft} cards in 0:09`;
  await expectPreview(server, `/g/${daily.id}`, {
    title: `Cy got the Pyramid daily of 5 March 2031 ${resultText}`,
  });
  await expectPreview(server, challenge, { title: `Cy challenges you: get Pyramid ${resultText}` });
});

test('names are escaped, and the preview omits the league name of a hidden owner', async ({ server }) => {
  const owner = await server.createPlayer('שרה');
  const name = `"><script>$&$\`$'&lt;`;
  const { id, inviteToken } = await owner.post('/api/leagues', { name });
  const path = `/l/${inviteToken}`;
  for (const suffix of ['', '.See'])
    await expectPreview(server, path + suffix, {
      title: `\u2068שרה\u2069 invites you to the league ${name}`,
    });
  expect(stripPreviewTags(await owner.get(path))).toBe(await readBuiltHtml());
  expect(parseOpenGraphTags(await owner.get(`/leagues/${id}`)).title).toBe(SITE_TITLE);
  await hidePlayer(server, owner);
  await expectPreview(server, path, { title: 'You are invited to a league' });
});

test('a personal link names its owner, until it is replaced or the owner is hidden', async ({ server }) => {
  const owner = await server.createPlayer('Noor');
  const replaced = await owner.post('/api/me/friend-link');
  const { token } = await owner.post('/api/me/friend-link', { replace: true });
  await expectPreview(server, `/f/${replaced.token}`, { title: SITE_TITLE });
  for (const suffix of ['', '.see'])
    await expectPreview(server, `/f/${token}${suffix}`, {
      title: 'Noor wants to be your friend on Pyramid Race',
    });
  await hidePlayer(server, owner);
  await expectPreview(server, `/f/${token}`, { title: SITE_TITLE });
});

test('other pages get the default preview, compressed, with a valid image URL', async ({ server }) => {
  const injectGet = (url, headers = {}) => server.app.http.inject({ url, headers });
  expect((await injectGet('/index.html')).body).toBe(await readBuiltHtml());
  for (const url of ['/', '/play/giza', '/g/nothing', '/c/nothing', '/l/nothing']) {
    const { statusCode, body } = await injectGet(url);
    expect([url, statusCode, parseOpenGraphTags(body).title]).toEqual([url, 200, SITE_TITLE]);
    expect(body).toContain('<meta name="twitter:card" content="summary_large_image">');
  }
  for (const [encoding, decompress] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
    const { headers, rawPayload } = await injectGet('/daily', { 'accept-encoding': `${encoding}, zstd` });
    expect(headers).toMatchObject({ 'content-encoding': encoding, vary: 'accept-encoding' });
    expect(stripPreviewTags(decompress(rawPayload).toString())).toBe(await readBuiltHtml());
  }

  const { image } = parseOpenGraphTags(await server.createClient().get('/'));
  expect(image).toBe(`${server.url}/previews/card.png`);
  const { rawPayload: png, headers } = await injectGet(new URL(image).pathname);
  expect(headers['cross-origin-resource-policy']).toBe('cross-origin');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect((await injectGet('/sw.js')).body).not.toContain('previews');
  for (const host of ['a"><script>$&', 'a.test/b?', 'a@b.test'])
    expect(parseOpenGraphTags((await injectGet('/', { host })).body).image).toBe('/previews/card.png');
});

test('an invite page is served when the connection pool is exhausted', async ({ server }) => {
  const { id } = await (await server.createPlayer()).post('/api/races', { rules: 'giza' });
  const { pool } = server.db;
  const heldConnections = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()));
  const page = await server
    .createClient()
    .get(`/g/${id}`)
    .finally(() => heldConnections.forEach((client) => client.release()));
  expect(parseOpenGraphTags(page).title).toBe(SITE_TITLE);
  await expectPreview(server, `/g/${id}`, { title: expect.stringContaining('race at Giza') });
});
