// Backups have no routes: they are made and restored by the `pyramid` command.
export { NO_DATA_MESSAGE, type RowCounts } from './dump-queries.ts';
export { readBackup, validateBackup } from './format.ts';
export { loadDatabase } from './load-queries.ts';
export { createBackup } from './service.ts';
