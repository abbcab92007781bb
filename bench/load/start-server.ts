// Starts each server under test as a separate process with its own database, on the current Node binary.
import { spawn } from 'node:child_process';
import { createTempDirectory } from '../../tests/chaos/infrastructure/temp-directory.ts';
import { createServeProgram } from '../../tests/chaos/infrastructure/pyramid.ts';
import { findFreePort, Service } from '../../tests/chaos/infrastructure/service.ts';
import { buildPostgresUrl, startPostgres } from '../../tests/chaos/infrastructure/stores.ts';
import { openPyramidDuel } from './race-client.ts';
import type { GameServer } from './game-server.ts';
import { closeAllSockets } from './socket-client.ts';

export interface RunningServer extends GameServer {
  readonly databasePid?: number;
}

export type Storage = 'PostgreSQL' | 'embedded';

async function startDurablePostgres(
  cleanup: AsyncDisposableStack,
): Promise<{ url: string; pid: number | undefined }> {
  const { service, port } = await startPostgres(cleanup, { fsync: true });
  return { url: buildPostgresUrl(port), pid: service.child.pid };
}

/** `populate` receives the environment of the empty database before the server starts. */
export async function startPyramidServer(
  cleanup: AsyncDisposableStack,
  storage: Storage,
  populate?: (settings: NodeJS.ProcessEnv) => Promise<unknown>,
  overrides: NodeJS.ProcessEnv = {},
) {
  const postgres = storage === 'PostgreSQL' ? await startDurablePostgres(cleanup) : undefined;
  const port = await findFreePort();
  const environment: NodeJS.ProcessEnv = {
    ...(postgres
      ? { DATABASE_URL: postgres.url }
      : { DATA_DIR: await createTempDirectory(cleanup, 'bench') }),
    PORT: String(port),
    RATE_LIMITS: 'off',
    NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS,
    ...overrides,
  };
  await populate?.(environment);
  const service = await new Service(createServeProgram(environment), cleanup).start();
  cleanup.defer(closeAllSockets);
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    service,
    environment,
    databasePid: postgres?.pid,
    get pid() {
      return service.child.pid ?? 0;
    },
    openDuel: openPyramidDuel.bind(null, url),
  };
}

export type PyramidServer = Awaited<ReturnType<typeof startPyramidServer>>;

/** The exports of peers/src/*.client.ts, which are the only clients that import the peers' packages. */
interface PeerClient {
  openDuel: (url: string, deal: Parameters<GameServer['openDuel']>[0]) => ReturnType<GameServer['openDuel']>;
}

export async function startPeerServer(
  cleanup: AsyncDisposableStack,
  peer: 'relay' | 'boardgame' | 'colyseus',
  storage?: 'PostgreSQL',
): Promise<RunningServer> {
  const postgres = storage && (await startDurablePostgres(cleanup));
  const port = await findFreePort();
  const env = { PORT: String(port), DATABASE_URL: postgres?.url, NODE_ENV: 'production' };
  const launch = () => spawn(process.execPath, [`bench/peers/dist/${peer}.js`], { env });
  const service = await new Service({ launch, ready: /Serving/, stopSignal: 'SIGKILL' }, cleanup).start();
  cleanup.defer(closeAllSockets);
  const { openDuel } = (await import(`../peers/src/${peer}.client.ts`)) as PeerClient;
  return {
    pid: service.child.pid ?? 0,
    databasePid: postgres?.pid,
    openDuel: (deal) => openDuel(`http://127.0.0.1:${port}`, deal),
  };
}
