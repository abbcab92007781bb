import { expect, onTestFinished, vi } from 'vitest';
import { connectToOperatorSocket } from '../../src/platform/ipc/operator-socket.ts';
import { test } from '../support/fixtures.ts';

test('checkpoints are suspended by the task name that the backup of 0.1.0 sends', async ({ server }) => {
  const suspendCheckpoints = vi.spyOn(server.db.embedded, 'suspendCheckpoints');
  const connection = await connectToOperatorSocket(server.settings.dataDir);
  onTestFinished(() => connection.close());
  await connection.sendRequest({ task: 'holdCheckpoints', args: [] });
  expect(suspendCheckpoints).toHaveBeenCalledOnce();
});
