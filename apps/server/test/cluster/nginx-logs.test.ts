import { spawn } from 'node:child_process';
import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readNginxConfig } from '../../../../tests/chaos/infrastructure/nginx.ts';
import { findFreePort, Service } from '../../../../tests/chaos/infrastructure/service.ts';
import { createTempDirectory } from '../../../../tests/chaos/infrastructure/temp-directory.ts';

test('nginx logs neither the URL nor the client address of a failed request', async () => {
  await using cleanup = new AsyncDisposableStack();
  const directory = await createTempDirectory(cleanup, 'nginx');
  await chmod(directory, 0o755);
  const [port, closedPort] = [await findFreePort(), await findFreePort()];
  const config = (await readNginxConfig())
    .replace('listen 3000', `listen 127.0.0.1:${port}`)
    .replaceAll(/app-\d:3000/g, `127.0.0.1:${closedPort}`);
  await writeFile(join(directory, 'nginx.conf'), config);
  const launch = () => spawn('/usr/sbin/nginx', ['-p', directory, '-c', 'nginx.conf', '-g', 'daemon off;']);
  const nginx = await new Service(
    { launch, ready: /start worker process \d/, stopSignal: 'SIGTERM' },
    cleanup,
  ).start();

  expect((await fetch(`http://127.0.0.1:${port}/g/secret-invite`)).status).toBe(502);
  await nginx.kill('SIGTERM');
  expect(nginx.output).not.toMatch(/secret-invite|client:/);
});
