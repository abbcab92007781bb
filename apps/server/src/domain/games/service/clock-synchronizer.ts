import type { PrismaClient } from '../../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../../platform/scheduler/task-scheduler.ts';
import type { SteadyClock } from '../../../platform/time/steady-clock.ts';
import { findLatestPlayTime, hasGameInProgress } from '../store/game-time-store.ts';

interface ClockSynchronizerDependencies {
  readonly clock: SteadyClock;
  readonly prisma: PrismaClient;
  readonly scheduler: TaskScheduler;
  readonly logWarning: (message: string) => void;
}

const CHECK_INTERVAL_MS = 1000;
/** For each check: 0.05%, the rate at which NTP slews a clock. */
const MAX_SLEW_MS = 0.5;
/** A smaller drift is only slewed. */
const MIN_STEP_MS = 250;

/** Makes `clock` follow the wall clock. A step is deferred until no game is in progress, because it would change times. */
export async function startClockSynchronizer(deps: ClockSynchronizerDependencies): Promise<void> {
  const { clock, prisma, scheduler, logWarning } = deps;
  // After a restart with the wall clock behind, games continue from their last recorded time.
  clock.adjustBy(Math.max(0, (await findLatestPlayTime(prisma)) - clock.now()));

  let isStepDeferred = false;
  scheduler.runEvery(CHECK_INTERVAL_MS, async () => {
    const needsStep = Math.abs(clock.getDriftMs()) >= MIN_STEP_MS;
    const mustDefer = needsStep && (await hasGameInProgress(prisma));
    const driftMs = clock.getDriftMs();
    if (mustDefer && !isStepDeferred)
      logWarning(
        `The system clock differs from the server's by ${driftMs} ms. The server will adopt it when no game is in progress.`,
      );
    isStepDeferred = mustDefer;
    clock.adjustBy(needsStep && !mustDefer ? driftMs : Math.sign(driftMs) * MAX_SLEW_MS);
  });
}
