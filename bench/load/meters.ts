// Measures CPU time and memory through /proc, and network bytes through socket counters.
import { subscribe } from 'node:diagnostics_channel';
import { readdirSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';

/** A process or thread may exit between being listed and being read. */
function readOrEmpty<Value>(read: () => Value[]): Value[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const readNumbers = (path: string): number[] =>
  readOrEmpty(() => readFileSync(path, 'utf8').split(' ').filter(Boolean).map(Number));

/** The user and system CPU nanoseconds of each thread of `pid` and of its descendants. */
function readThreadTimes(pid: number): [thread: string, ns: number][] {
  return readOrEmpty(() => readdirSync(`/proc/${pid}/task`)).flatMap((thread) => [
    [thread, readNumbers(`/proc/${pid}/task/${thread}/schedstat`)[0] ?? 0] as [string, number],
    ...readNumbers(`/proc/${pid}/task/${thread}/children`).flatMap(readThreadTimes),
  ]);
}

/** Returns a function that reads the CPU microseconds used since this call. */
export function startCpuMeter(pid: number | undefined): () => number {
  if (pid === undefined) return () => 0;
  const before = new Map(readThreadTimes(pid));
  return () =>
    readThreadTimes(pid).reduce((sum, [thread, ns]) => sum + ns - (before.get(thread) ?? 0), 0) / 1000;
}

const readStatusMb = (pid: number, field: string): number =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;

export const readPeakMemoryMb = (pid: number): number => readStatusMb(pid, 'VmHWM');

export const readMemoryMb = (pid: number): number => readStatusMb(pid, 'VmRSS');

const connections = new Set<Socket>();
subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  connections.add(socket.once('close', () => connections.delete(socket)));
});

/** Returns a function that reads the bytes sent and received by this process's client sockets since this call. */
export function startByteMeter(): () => number {
  const countBytes = (socket: Socket): number => socket.bytesRead + socket.bytesWritten;
  const before = new Map([...connections].map((socket) => [socket, countBytes(socket)]));
  return () =>
    [...connections].reduce((sum, socket) => sum + countBytes(socket) - (before.get(socket) ?? 0), 0);
}
