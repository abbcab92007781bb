import { execFile } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { beforeEach, expect, onTestFinished, vi } from 'vitest';
import { buildApp } from '../src/app/build-app.ts';
import { test as baseTest, withStorage } from './support/fixtures.ts';
import { createFullLobby, startDaily } from './support/games.ts';
import { installation, repositoryRoot } from './support/server.ts';

const METRICS_TOKEN = 'a-token-for-prometheus';

const test = baseTest.extend({
  storage: [
    // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern
    ({}, use) => withStorage((storage) => use({ ...storage, METRICS_TOKEN, LOG_LEVEL: 'debug' })),
    { scope: 'file' },
  ],
});

const routes = [];
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', (route) => void routes.push(route)),
);
const getApiRoutes = () => routes.filter(({ url, method }) => url.startsWith('/api/') && method !== 'HEAD');

let log = '';
vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((log += text)));
beforeEach(() => void (log = ''));
const getLogEntries = () =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('the debug log contains no secret for any route or error', async ({ server }) => {
  const {
    id,
    players: [ada],
  } = await createFullLobby(server, { private: true });
  const { code } = (await ada.getGame(id)).race;
  const token = 'S3cretT0ken';
  await ada.get(`/api/invites?code=${code}`);
  for (const path of [`/g/${id}`, `/l/${token}`, `/api/${token}`, `/%zz${token}`])
    await ada.request('GET', path);
  await ada.request('GET', '/metrics', undefined, { authorization: `Bearer ${METRICS_TOKEN}` });
  for (const { method, url } of getApiRoutes())
    await server
      .createClient()
      .request(
        method,
        `${url.replace(/:\w+/g, token)}?token=${token}`,
        method === 'GET' ? undefined : { token },
      );

  const { log: logger } = server.app.http;
  const duplicateInsert =
    "CREATE TEMP TABLE t (secret text UNIQUE); INSERT INTO t VALUES ('S3cretT0ken'), ('S3cretT0ken')";
  await server.db.pool.query(duplicateInsert).catch((error) => logger.error(error));
  await server.db.prisma.league
    .findUnique({ where: { inviteToken: token, nonsense: 1 } })
    .catch((error) => logger.error(error));
  logger.error(new Error('Lost', { cause: new Error('No route to postgresql://ada:hunter2@db/games') }));
  logger.warn('No route to redis://:hunter2@cache');

  expect(getLogEntries()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        level: 'info',
        req: { method: 'POST', route: '/api/games/:id/join' },
        status: 200,
      }),
      expect.objectContaining({ level: 'debug', event: 'watch', outcome: 'ok' }),
      expect.objectContaining({ level: 'error', err: expect.objectContaining({ code: '23505' }) }),
      expect.objectContaining({ level: 'warn', msg: 'No route to redis://cache' }),
    ]),
  );
  for (const secret of [ada.cookie.split('=')[1], id, code, token, METRICS_TOKEN, 'hunter2'])
    expect(log).not.toContain(secret);
});

test('a repeated error is logged once a minute', async ({ server }) => {
  const ada = await server.createPlayer();
  const outage = vi.spyOn(server.db.pool, 'query').mockRejectedValue(new Error('Connection refused'));
  for (let count = 0; count < 20; count += 1) expect((await ada.request('GET', '/api/me')).status).toBe(503);
  outage.mockRestore();
  const getErrorEntries = () => getLogEntries().filter(({ level }) => level === 'error');
  expect(getErrorEntries()).toMatchObject([{ msg: expect.stringContaining('Connection refused') }]);

  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  log = '';
  for (let count = 0; count < 1000; count += 1) server.app.http.log.error(new Error(`Kind ${count % 500}`));
  vi.advanceTimersByTime(60_000);
  expect(getErrorEntries().length).toBeLessThan(45);
  expect(getErrorEntries().reduce((sum, { repeats = 1 }) => sum + repeats, 0)).toBe(1000);
});

test('metrics count requests, events and games, and require METRICS_TOKEN', async ({ server }) => {
  const ada = await server.createPlayer();
  const { id } = await startDaily(server, ada);
  await ada.playMoves(id, ['draw', 'draw']);
  await ada.sendMove(id, 9, 'draw');
  await ada.postAction(id, 'finish');

  const scrapeMetrics = (authorization) =>
    ada.request('GET', '/metrics', undefined, authorization && { authorization });
  expect([(await scrapeMetrics()).status, (await scrapeMetrics(`Bearer ${METRICS_TOKEN}x`)).status]).toEqual([
    401, 401,
  ]);
  const { body } = await scrapeMetrics(`Bearer ${METRICS_TOKEN}`);
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'pyramid_http_request_seconds_count{method="POST",route="/api/games/:id/finish",status="200"} 1',
      'pyramid_socket_event_seconds_count{event="move",outcome="ok"} 2',
      'pyramid_socket_event_seconds_count{event="move",outcome="out-of-sync"} 1',
      'pyramid_games_ended_total{kind="daily"} 1',
      'pyramid_games_open 0',
      'pyramid_moves_unanswered 0',
      'pyramid_database_up 1',
      expect.stringMatching(/^pyramid_sockets [1-9]/),
      expect.stringMatching(/^process_resident_memory_bytes \d/),
    ]),
  );
  expect(body).not.toContain(id);

  const settings = { ...server.settings, metricsToken: undefined };
  const { http } = await buildApp({
    settings,
    installation,
    database: server.db,
    clock: server.app.services.clock,
  });
  expect((await http.inject('/metrics')).statusCode).toBe(404);
  await http.close();
});

test('OpenAPI describes every route of the API, from its schemas', async ({ server }) => {
  const ada = await server.createPlayer();
  const { paths, components } = await server.createClient().get('/api/openapi.json');
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  const served = getApiRoutes().map(
    ({ method, url }) => `${method.toLowerCase()} ${url.replace(/:(\w+)/g, '{$1}')}`,
  );
  expect(new Set(described)).toEqual(new Set(served));

  const { requestBody, responses, security } = paths['/api/races'].post;
  const getJsonSchema = ({ content }) => content['application/json'].schema;
  expect(getJsonSchema(requestBody)).toMatchObject({
    required: ['rules'],
    properties: { seats: { minimum: 2, maximum: 8 } },
  });
  const gameSchemas = getJsonSchema(responses[200]).oneOf.map(({ properties }) => properties);
  expect(gameSchemas).toHaveLength(3);
  for (const { phase } of gameSchemas) expect(phase.enum).toContain('countdown');
  expect(getJsonSchema(responses.default).properties.error.properties.code.enum).toContain('retry');
  expect(security).toEqual([{ player: [] }]);
  expect(components.securitySchemes.player.name).toBe(ada.cookie.split('=')[0]);
});

test('the example bot joins a race by its link and plays until its run ends', async ({ server }) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/races', { rules: 'pyramid' });
  await ada.watchGame(id);
  await ada.postAction(id, 'ready');
  const script = fileURLToPath(new URL('examples/bot.js', repositoryRoot));
  const bot = promisify(execFile)(process.execPath, [script, `${server.url}/g/${id}`, '0']);
  onTestFinished(() => void bot.child.kill());

  await Promise.race([
    bot,
    vi.waitFor(async () => expect((await ada.getGame(id)).phase).toBe('countdown'), 20_000),
  ]);
  await server.advanceClock(3000);
  const { stdout } = await bot;
  const { fewestLeft, moves, end } = (await server.createClient().getGame(id)).runs[1];
  expect(stdout).toBe(`Ended with ${fewestLeft} cards left\n`);
  expect(moves.length).toBeGreaterThan(10);
  expect(['cleared', 'finished']).toContain(end);
});
