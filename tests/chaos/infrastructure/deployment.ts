// Starts the two deployment topologies as real processes.
import { Link } from '../../e2e/support/link.ts';
import { createTempDirectory } from './temp-directory.ts';
import { type Endpoint, startNginx } from './nginx.ts';
import { createServeProgram } from './pyramid.ts';
import { findFreePort, Service } from './service.ts';
import { buildPostgresUrl, startPostgres, startRedis } from './stores.ts';

export interface Deployment {
  readonly servers: readonly Service[];
  /** One for each server. */
  readonly endpoints: readonly Endpoint[];
  /** The environment variables that identify the database. */
  readonly storage: Record<string, string>;
}

export interface Cluster extends Deployment {
  readonly serverPorts: readonly number[];
  readonly postgres: Service;
  readonly redis: Service;
  /** The proxy between the servers and PostgreSQL. */
  readonly databaseLink: Link;
}

/** One server on the embedded database. */
export async function startStandalone(
  cleanup: AsyncDisposableStack,
  settings: NodeJS.ProcessEnv,
  root?: URL,
): Promise<Deployment> {
  const storage = { DATA_DIR: await createTempDirectory(cleanup, 'data') };
  const port = await findFreePort();
  const server = new Service(createServeProgram({ ...settings, ...storage, PORT: `${port}` }, root), cleanup);
  return { servers: [await server.start()], endpoints: [[port]], storage };
}

/** Two servers behind nginx, on PostgreSQL and Redis. */
export async function startCluster(
  cleanup: AsyncDisposableStack,
  settings: NodeJS.ProcessEnv,
  root?: URL,
): Promise<Cluster> {
  const [postgres, redis] = [await startPostgres(cleanup), await startRedis(cleanup)];
  const databaseLink = await Link.to(postgres.port);
  cleanup.defer(() => databaseLink.close());

  const shared = {
    ...settings,
    DATABASE_URL: buildPostgresUrl(databaseLink.port),
    REDIS_URL: `redis://127.0.0.1:${redis.port}`,
    TRUST_PROXY: '127.0.0.1',
  };
  const serverPorts = [await findFreePort(), await findFreePort()];
  const servers = await Promise.all(
    serverPorts.map((port) =>
      new Service(createServeProgram({ ...shared, PORT: `${port}` }, root), cleanup).start(),
    ),
  );
  return {
    servers,
    serverPorts,
    endpoints: await startNginx(cleanup, serverPorts),
    storage: { DATABASE_URL: buildPostgresUrl(postgres.port) },
    postgres: postgres.service,
    redis: redis.service,
    databaseLink,
  };
}
