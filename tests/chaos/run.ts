import { ViolationMonitor, type Violation } from './checks/violation-monitor.ts';
import { Simulation, type GameKind, type LoadProfile } from './simulation/simulation.ts';
import type { Faults } from './faults.ts';
import { Random } from './random.ts';
import { copyBuild, type Mutation } from './infrastructure/build-copy.ts';
import type { Deployment } from './infrastructure/deployment.ts';
import { playDuring, stopAndAudit } from './session.ts';

export interface Plan<Topology extends Deployment> {
  readonly host: (
    cleanup: AsyncDisposableStack,
    settings: NodeJS.ProcessEnv,
    build: URL,
  ) => Promise<Topology>;
  readonly kinds: Faults<Topology>;
  /** The minimum fault and move counts. Every kind of fault is injected once before any is repeated. */
  readonly faults: number;
  readonly moves: number;
  /** Set to run a deliberately broken server. */
  readonly mutation?: Mutation;
}

export interface Options {
  readonly seed: string;
  readonly interrupted: AbortSignal;
  readonly log: (line: string) => void;
}

export interface Report {
  readonly violations: readonly Violation[];
  readonly moves: number;
  readonly faults: number;
  readonly played: Record<GameKind, number>;
  readonly failoversMs: readonly number[];
}

const MOVES_BETWEEN_FAULTS = 100;
const LOAD_PROFILE: LoadProfile = { pauseMs: [10, 40], movesPerRun: [60, 400] };

/** Runs the plan until all faults are injected or the first violation occurs. */
export async function runFaults<Topology extends Deployment>(
  plan: Plan<Topology>,
  options: Options,
): Promise<Report> {
  await using cleanup = new AsyncDisposableStack();
  const build = await copyBuild(cleanup, plan.mutation);
  const host = await plan.host(cleanup, { RATE_LIMITS: 'off' }, build);
  const monitor = new ViolationMonitor(options.interrupted);
  const simulation = new Simulation(host.endpoints, monitor, LOAD_PROFILE);
  const random = new Random(options.seed);
  const failoversMs: number[] = [];
  let faults = 0;

  /** Spreads the faults evenly over the moves. The timeout applies to each move, not to the total. */
  async function waitForMoves(): Promise<void> {
    const goal = Math.max(
      simulation.history.moveCount + MOVES_BETWEEN_FAULTS,
      (plan.moves * (faults + 1)) / (plan.faults + 1),
    );
    for (let moves = simulation.history.moveCount; moves < goal; moves = simulation.history.moveCount)
      await monitor.waitUntil('the next move', () => simulation.history.moveCount > moves);
  }

  async function injectAll(): Promise<void> {
    await waitForMoves();
    for (const [name, inject] of buildSchedule(plan, random.fork('schedule'))) {
      faults += 1;
      options.log(`${faults}/${plan.faults} at move ${simulation.history.moveCount}: ${name}`);
      await using faultCleanup = new AsyncDisposableStack();
      await inject({
        host,
        simulation,
        failoversMs,
        random: random.fork(`fault ${faults}`),
        cleanup: faultCleanup,
      });
      await waitForMoves();
    }
    await monitor.waitUntil('a game of every kind', () =>
      Object.values(simulation.played).every((count) => count > 0),
    );
  }

  await playDuring(host, simulation, random, injectAll());
  options.interrupted.throwIfAborted();
  await stopAndAudit(host, simulation, build, cleanup);
  return {
    violations: monitor.violations,
    moves: simulation.history.moveCount,
    faults,
    played: simulation.played,
    failoversMs,
  };
}

function buildSchedule<Topology extends Deployment>({ kinds, faults }: Plan<Topology>, random: Random) {
  const all = Object.entries(kinds);
  const rounds = Array.from({ length: Math.ceil(faults / all.length) }, () => random.shuffle(all));
  return rounds.flat().slice(0, faults);
}
