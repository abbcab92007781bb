import { startRedis } from '../../../../tests/chaos/infrastructure/stores.ts';
import { withStorage } from './fixtures.ts';
import { TestServer } from './server.ts';

/** Calls `runTest` with two servers that share PostgreSQL, Redis and a clock. */
export const withRedisCluster = (runTest) =>
  withStorage(async (storage) => {
    await using cleanup = new AsyncDisposableStack();
    const environment = { ...storage, REDIS_URL: `redis://127.0.0.1:${(await startRedis(cleanup)).port}` };
    const startServer = async (clock?) =>
      cleanup.adopt(await TestServer.start(environment, clock), (server) => server.close());
    const firstServer = await startServer();
    await runTest(firstServer, await startServer(firstServer.clock));
  });
