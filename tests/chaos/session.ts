// Shared by the fault run and the soak test: running the simulation, then the audit.
import { type Database, openDatabase } from '../../apps/server/src/platform/db/database.ts';
import { resolveInstallation } from '../../apps/server/src/platform/config/installation.ts';
import { readSettings } from '../../apps/server/src/platform/config/settings.ts';
import { auditDatabase } from './checks/audit.ts';
import type { Violation } from './checks/violation-monitor.ts';
import type { Simulation } from './simulation/simulation.ts';
import { runWorkloads } from './simulation/workloads.ts';
import type { Random } from './random.ts';
import type { Deployment } from './infrastructure/deployment.ts';

/** Returns a signal that SIGINT and SIGTERM abort, so that a run stops its processes and removes its directories. */
export function createInterruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => controller.abort('Interrupted.'));
  return controller.signal;
}

/** Runs the simulation until `task` settles, then finishes the games in progress. */
export async function playDuring(
  host: Deployment,
  simulation: Simulation,
  random: Random,
  task: Promise<void>,
) {
  const { monitor } = simulation;
  for (const server of host.servers) server.onCrash = () => monitor.report('crash', server.output);
  const playing = runWorkloads(simulation, random);
  await monitor.reportRejection(task);
  simulation.isStopping = true;
  await playing;
}

/** Kills the servers, so that only durable data remains, and audits it. Returns the open database. */
export async function stopAndAudit(
  host: Deployment,
  simulation: Simulation,
  build: URL,
  cleanup: AsyncDisposableStack,
): Promise<Database> {
  await Promise.all(host.servers.map((server) => server.kill('SIGKILL')));
  const db = await openDatabase(readSettings(host.storage), resolveInstallation(build));
  cleanup.defer(() => db.close());
  await auditDatabase(db, simulation.history, simulation.monitor);
  return db;
}

/** Prints the first five. The first is usually the cause of the others. */
export function printViolations(violations: readonly Violation[]): void {
  for (const { kind, detail } of violations.slice(0, 5)) console.log(`  ${kind}: ${detail.slice(0, 4000)}`);
}
