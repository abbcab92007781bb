import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getErrorMessage } from '../errors/user-error.ts';

const DESCRIPTOR_SHORTAGE =
  'no file descriptor is free. Raise the limit on open files (ulimit -n, or LimitNOFILE under systemd).';

/** The cause and the remedy for each system error code that reports an exhausted resource. */
const SHORTAGE_MESSAGES = new Map([
  ['ENOSPC', 'the disk is full. Free some space on it.'],
  ['EDQUOT', 'the disk quota is used up. Free some space, or raise the quota.'],
  ['EFBIG', 'a file has reached the size limit. Raise the limit (ulimit -f).'],
  ['EMFILE', DESCRIPTOR_SHORTAGE],
  ['ENFILE', DESCRIPTOR_SHORTAGE],
]);

const STORAGE_ERROR_MESSAGES = new Map([
  ...SHORTAGE_MESSAGES,
  ['EROFS', 'the file system is read-only. Mount it read-write.'],
  ['EIO', 'the disk reported an I/O error. Check the disk, and restore a backup if it is damaged.'],
  ['EACCES', 'this user may not write its files. Correct their owner or permissions.'],
]);

const MIN_FREE_BYTES = 4 * 1024 * 1024;

/** A system error's code, such as ENOSPC, or the empty string. */
export const getErrorCode = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';

/** Whether the storage itself failed. An expected outcome of a file operation, such as ENOENT, does not count. */
export const isStorageError = (error: unknown): boolean => STORAGE_ERROR_MESSAGES.has(getErrorCode(error));

/** Whether the same operation can succeed once disk space or descriptors are freed. */
export const isResourceShortage = (error: unknown): boolean => SHORTAGE_MESSAGES.has(getErrorCode(error));

/** The cause and the remedy of a storage error, or the message of any other error. */
export const describeStorageError = (error: unknown): string =>
  STORAGE_ERROR_MESSAGES.get(getErrorCode(error)) ?? getErrorMessage(error);

/** Rejects unless `directory` accepts `MIN_FREE_BYTES`. Unlike `statfs`, a write also detects quotas and limits. */
export async function assertFreeSpace(directory: string): Promise<void> {
  const probePath = join(directory, 'pyramid-space-probe');
  await writeFile(probePath, Buffer.alloc(MIN_FREE_BYTES)).finally(() => rm(probePath, { force: true }));
}
