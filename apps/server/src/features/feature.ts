import type { PlayerDataHandler } from '../domain/players/player-data.ts';
import type { Api } from '../platform/http/api.ts';
import type { TaskScheduler } from '../platform/scheduler/task-scheduler.ts';
import type { SocketServer } from '../platform/sockets/socket-server.ts';

/** What a feature's `index.ts` creates. Creating one starts nothing: the composition root calls these hooks. */
export interface Feature {
  readonly playerData?: PlayerDataHandler;
  registerRoutes(api: Api): void;
  registerEvents?(sockets: SocketServer): void;
  startJobs?(scheduler: TaskScheduler): void;
}
