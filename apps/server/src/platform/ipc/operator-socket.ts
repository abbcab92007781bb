// Carries the operator's commands to a server that has the embedded database open, as lines of JSON on a socket in
// DATA_DIR.
import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { getErrorMessage, UserError } from '../errors/user-error.ts';

interface OperatorRequest {
  task: string;
  args: unknown[];
}

/** `client` is for work that lasts until it disconnects. */
export type OperatorRequestHandler = (request: OperatorRequest, client: Socket) => Promise<unknown>;
type OperatorReply = { result: unknown } | { error: string };

export interface OperatorConnection {
  sendRequest(request: OperatorRequest): Promise<unknown>;
  close(): void;
}

/** The limit on macOS. Linux allows four bytes more. */
const MAX_PATH_BYTES = 103;

/** The value must not change, because a backup before an upgrade sends it to the previous version's server. */
export const SUSPEND_CHECKPOINTS_TASK = 'holdCheckpoints';

const RESPONSE_TIMEOUT_MS = 30_000;

/** `readline` also breaks lines at U+2028 and U+2029, which JSON.stringify leaves unescaped. */
const serializeLine = (message: OperatorRequest | OperatorReply): string =>
  `${JSON.stringify(message).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;

const getSocketDirectory = (dataDir: string): string => join(dataDir, 'pyramid-operator');
const iterateLines = (socket: Socket) => createInterface({ input: socket })[Symbol.asyncIterator]();

/** Only the owner of DATA_DIR can connect. Returns the function that stops listening. */
export async function listenOnOperatorSocket(
  dataDir: string,
  handleRequest: OperatorRequestHandler,
): Promise<() => Promise<void>> {
  const directory = getSocketDirectory(dataDir);
  // DATA_DIR may hold the user's own files, so only the socket file of a killed server is removed.
  const removeSocketFile = (): Promise<void> => rm(join(directory, 'socket'), { force: true });
  await removeSocketFile();
  // The directory's mode applies before the socket exists, which the socket's own mode cannot.
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await chmod(directory, 0o700);

  const clients = new Set<Socket>();
  const serveClient = async (client: Socket): Promise<void> => {
    for await (const line of iterateLines(client)) {
      let reply: OperatorReply;
      try {
        reply = { result: (await handleRequest(JSON.parse(line) as OperatorRequest, client)) ?? null };
      } catch (error) {
        reply = { error: getErrorMessage(error) };
      }
      client.write(serializeLine(reply));
    }
  };
  const server = createServer((client) => {
    clients.add(client.on('error', () => null).on('close', () => clients.delete(client)));
    serveClient(client).catch(() => client.destroy());
  }).unref();
  await withSocketAddress(directory, async (address) => {
    await once(server.listen(address), 'listening');
    if (process.platform !== 'win32') await chmod(address, 0o600);
  });

  return async () => {
    clients.forEach((client) => client.destroy());
    await once(server.close(), 'close');
    await removeSocketFile();
  };
}

/** Resolves to undefined if no server is running on `dataDir`. */
export async function connectToOperatorSocket(dataDir: string): Promise<OperatorConnection | undefined> {
  let socket: Socket;
  try {
    socket = await withSocketAddress(getSocketDirectory(dataDir), async (address) => {
      const pending = connect(address);
      await once(pending, 'connect');
      return pending;
    });
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new UserError(`Cannot reach the server in ${dataDir}: ${getErrorMessage(error)}`);
  }

  const replies = iterateLines(
    socket
      .on('error', () => null)
      .on('timeout', () => socket.destroy(new Error(`No response within ${RESPONSE_TIMEOUT_MS} ms.`))),
  );
  return {
    async sendRequest(request) {
      socket.setTimeout(RESPONSE_TIMEOUT_MS).write(serializeLine(request));
      const line = await replies.next().catch(() => undefined);
      socket.setTimeout(0);
      if (!line || line.done) throw new UserError('The server stopped, or is suspended, and did not answer.');
      const reply = JSON.parse(line.value) as OperatorReply;
      if ('error' in reply) throw new UserError(reply.error);
      return reply.result;
    },
    close: () => socket.destroy(),
  };
}

/** A path that is too long for a socket address is reached through a symbolic link with a short path. */
async function withSocketAddress<Result>(
  directory: string,
  use: (address: string) => Promise<Result>,
): Promise<Result> {
  const path = join(directory, 'socket');
  if (process.platform === 'win32') return use(join('\\\\?\\pipe', path));
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return use(path);
  const linkDirectory = await mkdtemp(join(tmpdir(), 'pyramid-'));
  try {
    await symlink(directory, join(linkDirectory, 'to'));
    return await use(join(linkDirectory, 'to', 'socket'));
  } finally {
    await rm(linkDirectory, { recursive: true });
  }
}
