import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockDirectory } from '../../src/platform/files/directory-lock.ts';
import { HOUR } from '../support/server.ts';
import { createTempDirectory } from '../support/storage.ts';

/** Creates a lock as a process in another container does, whose liveness socket cannot be reached. */
async function createForeignLock(clockOffsetMs) {
  const dataDir = await createTempDirectory();
  const lockPath = join(dataDir, 'lock');
  fs.mkdirSync(lockPath);
  const updateMtime = () => fs.utimesSync(lockPath, new Date(), new Date(Date.now() + clockOffsetMs));
  updateMtime();
  return { dataDir, lockPath, updateMtime };
}

const CLOCK_OFFSETS = [HOUR, -HOUR];

test.for(CLOCK_OFFSETS)(
  'the lock of a killed server is taken over, with its mtime offset by %i ms',
  async (offsetMs) => {
    const { dataDir, lockPath } = await createForeignLock(offsetMs);
    const unlock = await lockDirectory(dataDir);
    await unlock();
    expect(fs.existsSync(lockPath)).toBe(false);
  },
);

test.for(CLOCK_OFFSETS)(
  'a live server in another container keeps its lock, with its clock offset by %i ms',
  async (offsetMs) => {
    const { dataDir, updateMtime } = await createForeignLock(offsetMs);
    const heartbeat = setInterval(updateMtime, 500);
    onTestFinished(() => clearInterval(heartbeat));
    await expect(lockDirectory(dataDir)).rejects.toThrow('Another Pyramid Race is using');
  },
);

test('the holder keeps changing the mtime after its clock steps back', async () => {
  const dataDir = await createTempDirectory();
  const unlock = await lockDirectory(dataDir);
  const getMtime = () => fs.statSync(join(dataDir, 'lock')).mtimeMs;
  const initialMtime = getMtime();
  vi.useFakeTimers({ toFake: ['Date'], now: initialMtime - HOUR, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());

  await expect.poll(getMtime).toBeLessThan(initialMtime);
  const steppedMtime = getMtime();
  await expect.poll(getMtime).toBeGreaterThan(steppedMtime);
  await unlock();
});
