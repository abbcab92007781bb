import type { Move } from '../../../packages/core/src/rules/index.ts';
import { ClientHistory } from '../checks/client-history.ts';
import type { ViolationMonitor } from '../checks/violation-monitor.ts';
import type { Random } from '../random.ts';
import type { Endpoint } from '../infrastructure/nginx.ts';
import { Tab, type TabOptions } from './tab.ts';

type Range = readonly [least: number, most: number];

export interface LoadProfile {
  /** The delay between a player's bursts of up to three moves. */
  readonly pauseMs: Range;
  readonly movesPerRun: Range;
}

/** The random source and the resources of one simulated game. */
export interface GameScope {
  readonly random: Random;
  readonly cleanup: AsyncDisposableStack;
}

/** A player with a run in progress. */
export interface ActiveRun {
  readonly scope: GameScope;
  readonly gameId: string;
  readonly tabs: [Tab, ...Tab[]];
  /** A winning line, followed while the log is a prefix of it. */
  readonly line: readonly Move[];
  movesLeft: number;
  /** Keeps the run active regardless of `movesLeft`. */
  isPinned: boolean;
}

export type GameKind = 'race' | 'quick match' | 'daily';

/** All simulated clients. */
export class Simulation {
  readonly endpoints: readonly Endpoint[];
  readonly monitor: ViolationMonitor;
  readonly loadProfile: LoadProfile;
  readonly history: ClientHistory;
  readonly tabs = new Set<Tab>();
  readonly seats = new Set<ActiveRun>();
  readonly played: Record<GameKind, number> = { race: 0, 'quick match': 0, daily: 0 };
  tabsOpened = 0;
  /** Once set, the games in progress are finished and no new ones start. */
  isStopping = false;

  constructor(endpoints: readonly Endpoint[], monitor: ViolationMonitor, loadProfile: LoadProfile) {
    this.endpoints = endpoints;
    this.monitor = monitor;
    this.loadProfile = loadProfile;
    this.history = new ClientHistory(monitor);
  }

  /** The tab is closed when the scope's `cleanup` is disposed. */
  openTab(
    { random, cleanup }: GameScope,
    as: TabOptions['as'],
    endpoint = random.pick(this.endpoints),
  ): Promise<Tab> {
    return Tab.open({ endpoint, as, usesPolling: random.isOneIn(12) }, this, (tab) => {
      // After an abort, defer would throw, and Tab.open closes the tab itself.
      if (cleanup.disposed) return;
      this.tabsOpened += 1;
      this.tabs.add(tab);
      cleanup.defer(() => {
        this.tabs.delete(tab);
        tab.close();
      });
    });
  }

  /** Plays games sequentially until `isStopping` is set. */
  async playUntilStopped(
    random: Random,
    play: (simulation: Simulation, scope: GameScope) => Promise<void>,
  ): Promise<void> {
    for (let round = 1; !this.isStopping; round += 1) {
      await using cleanup = new AsyncDisposableStack();
      await play(this, { random: random.fork(`${round}`), cleanup });
    }
  }
}
