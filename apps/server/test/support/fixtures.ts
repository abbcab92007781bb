import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { test as baseTest, inject } from 'vitest';
import { TestServer } from './server.ts';

async function runAdminQuery(sql) {
  const client = new pg.Client(inject('postgresUrl'));
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Creates a database (PostgreSQL or embedded, by project) and passes its environment variables to `use`. */
export async function withStorage(use) {
  if (inject('postgresUrl')) {
    const name = `pyramid_test_${randomUUID().slice(0, 8)}`;
    await runAdminQuery(`CREATE DATABASE ${name}`);
    // Not UTC, so that a query that depends on the session's time zone fails.
    await runAdminQuery(`ALTER DATABASE ${name} SET timezone = 'Pacific/Auckland'`);
    await use({ DATABASE_URL: new URL(name, inject('postgresUrl')).href });
    await runAdminQuery(`DROP DATABASE ${name} WITH (FORCE)`);
  } else {
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'pyramid-test-'));
    await cp(inject('templateDir'), DATA_DIR, { recursive: true });
    await use({ DATA_DIR });
    await rm(DATA_DIR, { recursive: true });
  }
}

/** The tests of a file share one server. Each starts at 12:00 UTC on a new day, with no open game. */
export const test = baseTest.extend({
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern
  storage: [({}, use) => withStorage(use), { scope: 'file' }],
  fileServer: [
    async ({ storage }, use) => {
      const server = await TestServer.start(storage);
      await use(server);
      await server.close();
    },
    { scope: 'file' },
  ],
  server: async ({ fileServer }, use) => {
    await fileServer.skipDays(3);
    await use(fileServer);
    fileServer.closeClients();
  },
});
