import { spawn } from 'node:child_process';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Link } from '../../e2e/support/link.ts';
import { createTempDirectory } from './temp-directory.ts';
import { repositoryRoot } from './pyramid.ts';
import { findFreePort, Service } from './service.ts';

/** The arguments of `Link.to`: a port, and optionally the source address. */
export type Endpoint = readonly [port: number, from?: string];

type Patch = readonly [from: string, to: string];

export const readNginxConfig = (): Promise<string> =>
  readFile(new URL('deploy/nginx.conf', repositoryRoot), 'utf8');

/** Starts nginx with deploy/nginx.conf, with only its addresses replaced. Returns an endpoint for each server. */
export async function startNginx(
  cleanup: AsyncDisposableStack,
  serverPorts: readonly number[],
  patches: readonly Patch[] = [],
): Promise<Endpoint[]> {
  const [directory, port] = [await createTempDirectory(cleanup, 'nginx'), await findFreePort()];
  // Under root, its workers run as another user.
  await chmod(directory, 0o755);
  const config = applyPatches(await readNginxConfig(), [
    ['listen 3000;', `listen 127.0.0.1:${port}; add_header Served-By $upstream_addr;`],
    ...serverPorts.map((server, index): Patch => [`app-${index + 1}:3000`, `127.0.0.1:${server}`]),
    ...patches,
  ]);
  await writeFile(join(directory, 'nginx.conf'), config);
  const launch = () => spawn('/usr/sbin/nginx', ['-p', directory, '-c', 'nginx.conf', '-g', 'daemon off;']);
  await new Service({ launch, ready: /start worker process \d/, stopSignal: 'SIGTERM' }, cleanup).start();
  return Promise.all(serverPorts.map((server) => findEndpoint(server, port)));
}

/** nginx selects the upstream by client address, so this tries source addresses in the loopback range. */
async function findEndpoint(serverPort: number, port: number): Promise<Endpoint> {
  for (let host = 1; host < 255; host += 1) {
    const endpoint = [port, `127.0.0.${host}`] as const;
    const link = await Link.to(...endpoint);
    const { headers } = await fetch(`${link.url}/healthz`, { method: 'HEAD' }).finally(() => link.close());
    if (headers.get('served-by') === `127.0.0.1:${serverPort}`) return endpoint;
  }
  throw new Error(`nginx routes no source address to the server on port ${serverPort}.`);
}

const applyPatches = (config: string, patches: readonly Patch[]): string =>
  patches.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`deploy/nginx.conf does not contain "${from}".`);
    return text.replace(from, to);
  }, config);
