import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import {
  createServeProgram,
  repositoryRoot,
  spawnPyramid,
} from '../../../../tests/chaos/infrastructure/pyramid.ts';
import { findFreePort, Service } from '../../../../tests/chaos/infrastructure/service.ts';
import { TestSite } from './client.ts';

/** Runs the built `pyramid` command and resolves when it exits. */
export async function runCli(args, { input = '', environment = {} } = {}) {
  const child = spawnPyramid(args, environment);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status, stdout, stderr };
}

/** `pyramid serve` in a child process, which a test can send signals to. */
export class ServerProcess extends TestSite {
  static async start(environment, wrapper = []) {
    const server = new ServerProcess();
    server.wrapper = wrapper;
    server.environment = { PORT: String(await findFreePort()), ...environment };
    await server.spawnProcess();
    onTestFinished(() => server.closeClients());
    return server;
  }

  get child() {
    return this.service.child;
  }

  async spawnProcess() {
    const program = createServeProgram(this.environment, repositoryRoot, this.wrapper);
    this.service = await new Service(program, { defer: onTestFinished }).start();
    this.startupOutput = this.service.output;
    this.url = `http://127.0.0.1:${this.environment.PORT}`;
  }

  kill(signal) {
    return this.service.kill(signal);
  }
}
