import { rmSync } from 'node:fs';

/** Runs `work`, then removes whatever is at `path`, also if the process exits first. */
export async function withTemporaryPath<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const removePath = (): void => rmSync(path, { recursive: true, force: true });
  process.on('exit', removePath);
  try {
    return await work();
  } finally {
    process.off('exit', removePath);
    removePath();
  }
}
