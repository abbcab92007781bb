import type { TaskScheduler } from '../scheduler/task-scheduler.ts';
import type { Clock } from '../time/clock.ts';
import type { IoServer } from './client.ts';
import { getEngineConnection } from './packets.ts';

/** Several times the size of the largest game view. */
const MAX_BUFFERED_BYTES = 4 * 1024 * 1024;
const MAX_STALL_MS = 15_000;

/** Disconnects clients that stop reading, whose pushes would accumulate. They refetch the game when they reconnect. */
export function startSlowReaderCheck(scheduler: TaskScheduler, now: Clock, io: IoServer): void {
  const firstSeenAt = new WeakMap<object, number>();
  scheduler.runEvery(1000, () => {
    for (const client of io.sockets.sockets.values()) {
      const { writeBuffer } = getEngineConnection(client);
      const [oldestPacket] = writeBuffer;
      if (!oldestPacket) continue;
      const stalledMs = now() - firstSeenAt.getOrInsert(oldestPacket, now());
      const bufferedBytes = writeBuffer.reduce((sum, { data }) => sum + (data?.length ?? 0), 0);
      if (bufferedBytes > MAX_BUFFERED_BYTES || stalledMs > MAX_STALL_MS) client.conn.close(true);
    }
  });
}
