import { expect } from 'vitest';
import { test, withStorage } from './support/fixtures.ts';
import { TestServer } from './support/server.ts';

test('every page path serves the app with no-cache, and its scripts are immutable', async ({ server }) => {
  const client = server.createClient();
  expect(await client.get('/healthz')).toEqual({ ok: true });
  for (const path of ['/', '/daily', '/watch', '/g/abc', '/play/pyramid,passes=3?deck=a.b']) {
    const { status, headers, body } = await client.request('GET', path);
    expect([status, headers.get('cache-control')]).toEqual([200, 'no-cache']);
    const script = await client.request('GET', /src="(\/assets\/.*?\.js)"/.exec(body)[1]);
    expect([script.status, script.headers.get('cache-control')]).toEqual([
      200,
      expect.stringContaining('immutable'),
    ]);
  }
});

test('scripts are compressed, and the service worker is served with no-cache', async ({ server }) => {
  const injectGet = (url, encoding = 'identity') =>
    server.app.http.inject({ url, headers: { 'accept-encoding': encoding } });
  const [, script] = /src="(.*?)"/.exec((await injectGet('/')).body);
  for (const encoding of ['br', 'gzip'])
    expect((await injectGet(script, encoding)).headers).toMatchObject({
      'content-encoding': encoding,
      vary: expect.stringMatching(/accept-encoding/i),
    });
  for (const path of ['/sw.js', '/manifest.webmanifest']) {
    const { statusCode, headers } = await injectGet(path);
    expect([statusCode, headers['cache-control']]).toEqual([200, 'no-cache']);
  }
});

test.for(['/assets/gone.js', '/assets/gone', '/icons/gone.png', '/api/gone', '/healthz/gone', '/socket.io'])(
  '%s returns a JSON 404',
  async (path, { server }) => {
    const response = await server.app.http.inject(path);
    expect([response.statusCode, response.json().error.code]).toEqual([404, 'not-found']);
  },
);

test('on plain http, no header requires https', async ({ server }) => {
  const { headers } = await server.createClient().request('GET', '/');
  expect(headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.has('strict-transport-security')).toBe(false);
});

test('PUBLIC_URL sets the allowed origin, the shared origin and the Secure cookie attribute', () =>
  withStorage(async (storage) => {
    const origin = 'https://pyramid.example';
    const server = await TestServer.start({ ...storage, PUBLIC_URL: origin });
    const { status, headers } = await server.createClient().request('POST', '/api/players', {}, { origin });
    const site = await server.createClient().get('/api/site');
    const page = await server.createClient().get('/');
    await server.close();
    expect(page).toContain(`<meta property="og:image" content="${origin}/previews/`);
    expect([status, site]).toEqual([200, { sharedOrigin: origin }]);
    expect(headers.get('set-cookie')).toContain('Secure');
  }));
