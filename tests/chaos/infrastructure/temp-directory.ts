import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Creates a directory that is removed when `cleanup` is disposed, and returns its path. */
export async function createTempDirectory(cleanup: AsyncDisposableStack, name: string): Promise<string> {
  return cleanup.use(await mkdtempDisposable(join(tmpdir(), `pyramid-${name}-`))).path;
}
