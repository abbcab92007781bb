// Generates tests/fixtures/<version> with the built app: pnpm build && node tests/e2e/support/make-fixture.ts
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants } from 'node:zlib';
import { chromium } from '@playwright/test';
import { createBackup } from '../../../apps/server/src/features/backup/service.ts';
import { listTables } from '../../../apps/server/src/features/backup/catalog-queries.ts';
import { writeFileAtomically } from '../../../apps/server/src/platform/files/atomic-write.ts';
import { getFixturePath } from '../../../apps/server/test/support/releases.ts';
import {
  installation,
  repositoryRoot,
  createTestClock,
  TestServer,
} from '../../../apps/server/test/support/server.ts';
import manifest from '../../../package.json' with { type: 'json' };
import config from '../../../playwright.config.ts';
import { populateBrowser, populateServer } from './fixture-scenario.ts';
import { Link } from './link.ts';

/** The response fields that come from stored data, which must be equal in later releases. */
const STABLE_FIELDS =
  `player id playerId gameId name tag rules phase day startsAt runs kind deck moves times place end fewestLeft
  timeMs undos rating before change entries rank ghost members inviteToken points games`.split(/\s+/);

/** These keys record only that a prompt was shown, or that an open game predates a change of player. */
const EXEMPT_STORAGE_KEYS = [
  'learned-covering-match',
  'push-declined',
  'signed-out-dismissed',
  'inherited-games',
].map((name) => `pyramid.${name}`);

const { version } = manifest;
const DATA_DIR = mkdtempSync(join(tmpdir(), 'pyramid-fixture-'));
process.on('exit', () => rmSync(DATA_DIR, { recursive: true }));
const server = await TestServer.start({ DATA_DIR }, createTestClock({ running: true }));
const online = await populateServer(server);
const { player, recoveryKey, day, pages } = online;

const link = await Link.to(server.port);
const { launchOptions, actionTimeout, ...contextOptions } = config.use;
const browser = await chromium.launch(launchOptions);
const context = await browser.newContext({ ...contextOptions, baseURL: link.url });
context.setDefaultTimeout(actionTimeout * 6);
const [name, value] = player.cookie.split('=');
await context.addCookies([{ name, value, url: link.url }]);
const page = await context.newPage();
const { switchesOn, pending } = await populateBrowser(server, page, link, online);
const storage = await page.evaluate(() => ({ ...localStorage }));
await browser.close();
link.close();
for (const key of new Set(findStorageKeys()).difference(new Set(EXEMPT_STORAGE_KEYS)))
  assert(
    Object.keys(storage).some((stored) => stored.startsWith(key)),
    `The scenario does not write the localStorage key ${key}.`,
  );

const answers = {};
for (const path of online.paths)
  answers[path] = JSON.parse(JSON.stringify(await player.get(path), STABLE_FIELDS));
const facts = {
  now: server.clock.now(),
  cookie: player.cookie,
  recoveryKey,
  day,
  switchesOn,
  pending,
  pages,
  answers,
};

server.closeClients();
await server.stop();
const tables = await listTables(server.db.pool);
// Switches to a new WAL segment, so that the full one can be omitted.
await server.db.pool.query('SELECT pg_switch_wal()');
await server.db.pool.query('CHECKPOINT');
await server.db.close();

mkdirSync(getFixturePath(version, ''), { recursive: true });
const counts = await writeFileAtomically(getFixturePath(version, 'pyramid.backup'), (output) =>
  createBackup(server.settings, installation, output),
);
for (const table of tables)
  assert(counts.has(table.name), `The scenario leaves the table ${table.name} empty.`);
writeFileSync(getFixturePath(version, 'database.tar.br'), packDatabase(DATA_DIR));
writeFileSync(getFixturePath(version, 'browser.json'), JSON.stringify(storage));
writeFileSync(getFixturePath(version, 'facts.json'), JSON.stringify(facts));
execFileSync('pnpm', ['exec', 'prettier', '--write', getFixturePath(version, '')], { stdio: 'inherit' });

function findStorageKeys() {
  const source = fileURLToPath(new URL('apps/web/src/', repositoryRoot));
  return readdirSync(source, { recursive: true })
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file))
    .flatMap((file) => readFileSync(join(source, file), 'utf8').match(/(?<=['`])pyramid\.[a-z.-]+/g) ?? []);
}

function packDatabase(dataDir) {
  // WAL segments after the first are recycled files with no live data.
  const walDirectory = join(dataDir, 'pglite', 'pg_wal');
  for (const recycledSegment of readdirSync(walDirectory)
    .filter((file) => /^\d/.test(file))
    .sort()
    .slice(1))
    rmSync(join(walDirectory, recycledSegment));
  const tar = execFileSync(
    'tar',
    ['-cf', '-', '--sort=name', '--owner=0', '--group=0', '-C', dataDir, 'pglite'],
    { maxBuffer: Infinity },
  );
  // The window covers the template databases, which are nearly identical to the main one.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(tar, { params });
}
