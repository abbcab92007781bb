import type { ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

export interface Program {
  readonly launch: () => Child;
  /** Matches the output that signals readiness. */
  readonly ready: RegExp;
  /** The fastest signal that leaves no orphaned child process. */
  readonly stopSignal: NodeJS.Signals;
}

const MAX_OUTPUT_LENGTH = 8000;

/** A server process that can be killed and started again. */
export class Service {
  readonly #program: Program;
  /** The tail of stdout and stderr since the last start. */
  output = '';
  /** Called when the process exits without a call to `kill`. */
  onCrash?: () => void;

  #current?: { child: Child; closed: Promise<number | null>; shouldBeRunning: boolean };

  constructor(program: Program, cleanup: Pick<AsyncDisposableStack, 'defer'>) {
    this.#program = program;
    cleanup.defer(async () => {
      await this.kill(program.stopSignal);
    });
  }

  get child(): Child {
    if (!this.#current) throw new Error('This process has not been started.');
    return this.#current.child;
  }

  async start(): Promise<this> {
    const child = this.#program.launch();
    const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
    const current = { child, closed, shouldBeRunning: true };
    this.#current = current;
    this.output = '';
    const onOutput = (text: Buffer | Error) =>
      (this.output = (this.output + String(text)).slice(-MAX_OUTPUT_LENGTH));
    child.on('error', onOutput);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', onOutput);

    await this.waitForOutput(this.#program.ready);
    void closed.then(() => current.shouldBeRunning && this.onCrash?.());
    return this;
  }

  /** Resolves with the next match of `pattern` in the output. Rejects with the output if the process exits first. */
  waitForOutput(pattern: RegExp): Promise<RegExpExecArray> {
    const { child } = this;
    return new Promise((resolve, reject) => {
      let received = '';
      const fail = () => reject(new Error(this.output));
      const onOutput = (data: Buffer): void => {
        const match = pattern.exec((received += String(data)));
        if (!match) return;
        for (const stream of [child.stdout, child.stderr]) stream.off('data', onOutput);
        child.off('close', fail);
        resolve(match);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', onOutput);
      child.on('close', fail);
    });
  }

  /** Returns the exit code, or null if the signal terminated the process. */
  async kill(signal: NodeJS.Signals): Promise<number | null> {
    if (!this.#current) return null;
    this.#current.shouldBeRunning = false;
    this.#current.child.kill(signal);
    return this.#current.closed;
  }
}

const allocatedPorts = new Set<number>();

/** Picks a port below the ephemeral range, so that no outgoing connection takes it while its service is down. */
export async function findFreePort(): Promise<number> {
  const port = randomInt(10_000, 32_000);
  if (allocatedPorts.has(port)) return findFreePort();
  allocatedPorts.add(port);
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return findFreePort();
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}
