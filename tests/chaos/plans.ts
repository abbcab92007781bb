import type { ViolationKind } from './checks/violation-monitor.ts';
import {
  CLUSTER_FAULTS,
  CONNECTION_FAULTS,
  EMBEDDED_FAULTS,
  type Faults,
  LONG_FAULTS,
  SERVER_FAULTS,
} from './faults.ts';
import type { Mutation } from './infrastructure/build-copy.ts';
import { type Cluster, startStandalone, startCluster, type Deployment } from './infrastructure/deployment.ts';
import { type Options, type Plan, type Report, runFaults } from './run.ts';

export interface Part {
  readonly run: (options: Options) => Promise<Report>;
  /** Set for a deliberately broken server: the run must report a violation of this kind. */
  readonly expectedViolation?: ViolationKind;
}

const SHORT_FAULTS = { ...SERVER_FAULTS, ...CONNECTION_FAULTS, ...CLUSTER_FAULTS };

const definePart = <Topology extends Deployment>(
  plan: Plan<Topology>,
  expectedViolation?: ViolationKind,
): Part => ({
  run: (options) => runFaults(plan, options),
  expectedViolation,
});

/** The run ends at the first violation, which the first fault nearly always causes. */
const defineProof = (
  expectedViolation: ViolationKind,
  fault: keyof typeof SHORT_FAULTS,
  faults: number,
  mutation: Mutation,
): Part => {
  const kinds: Faults<Cluster> = { [fault]: SHORT_FAULTS[fault] };
  return definePart({ host: startCluster, kinds, faults, moves: 100 * faults, mutation }, expectedViolation);
};

const APPEND_STORE = 'domain/games/store/append-store.ts';

const PROOFS = {
  'no-fence': defineProof('duplicated', 'open second tabs', 20, { module: APPEND_STORE, mutant: 'no-fence' }),
  'early-answer': defineProof('lost', 'SIGKILL a server whose writes hang', 20, {
    module: APPEND_STORE,
    mutant: 'early-answer',
  }),
};

export const SHORT: Record<string, Part> = {
  cluster: definePart({
    host: startCluster,
    kinds: SHORT_FAULTS,
    faults: Object.keys(SHORT_FAULTS).length,
    moves: 3000,
  }),
  embedded: definePart({
    host: startStandalone,
    kinds: { ...SERVER_FAULTS, ...EMBEDDED_FAULTS },
    faults: 3,
    moves: 1000,
  }),
  ...PROOFS,
};

export const FULL: Record<string, Part> = {
  cluster: definePart({
    host: startCluster,
    kinds: { ...SHORT_FAULTS, ...LONG_FAULTS },
    faults: 54,
    moves: 100_000,
  }),
  embedded: definePart({
    host: startStandalone,
    kinds: { ...SERVER_FAULTS, ...EMBEDDED_FAULTS, ...CONNECTION_FAULTS },
    faults: 21,
    moves: 20_000,
  }),
  ...PROOFS,
  'open-stock': defineProof('leak', 'cut connections', 1, {
    module: 'domain/games/model/view.ts',
    mutant: 'open-stock',
  }),
  'rated-twice': defineProof('rating', 'cut connections', 1, {
    module: 'domain/ratings/rating-store.ts',
    mutant: 'rated-twice',
  }),
};
