import { Tinypool } from 'tinypool';
import type * as SolverWorker from './solver.worker.ts';
import type { BotLevel } from '@pyramid/core/protocol';
import type { KnownDeck, RuleSet, TimedMove } from '@pyramid/core/rules';
import { createRequestError } from '../../platform/errors/request-error.ts';

type SolverTasks = typeof SolverWorker;

/** A few seconds of work. */
const MAX_QUEUED_TASKS = 1000;

/** Finds winnable decks, pars and bots' moves in worker threads, which keeps the solver off the event loop. */
export class SolverPool {
  readonly #workerFile: URL;
  /** One prefetched deck for each rule set that has been requested. */
  readonly #nextDecks = new Map<string, Promise<KnownDeck>>();
  #pool: Tinypool | undefined;

  constructor(workerFile: URL) {
    this.#workerFile = workerFile;
  }

  start(): void {
    // Two threads, so that a slow par search never delays a deal.
    this.#pool = new Tinypool({
      filename: this.#workerFile.href,
      minThreads: 1,
      maxThreads: 2,
      idleTimeout: 60_000,
    });
  }

  takeWinnableDeck(rules: RuleSet): Promise<KnownDeck> {
    const deck = this.#nextDecks.get(rules.id) ?? this.#runTask('findWinnableDeck', rules.id);
    const next = this.#runTask('findWinnableDeck', rules.id);
    next.catch(() => this.#nextDecks.get(rules.id) === next && this.#nextDecks.delete(rules.id));
    this.#nextDecks.set(rules.id, next);
    return deck;
  }

  computePar(rules: RuleSet, deck: KnownDeck): Promise<number | null> {
    return this.#runTask('computePar', { rulesId: rules.id, deck });
  }

  generateBotLog(rules: RuleSet, deck: KnownDeck, level: BotLevel): Promise<TimedMove[]> {
    return this.#runTask('generateBotLog', { rulesId: rules.id, deck, level });
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }

  #runTask<Name extends keyof SolverTasks>(
    name: Name,
    input: Parameters<SolverTasks[Name]>[0],
  ): Promise<ReturnType<SolverTasks[Name]>> {
    if (!this.#pool) return Promise.reject(new Error('SolverPool.start() has not been called.'));
    if (this.#pool.queueSize >= MAX_QUEUED_TASKS) return Promise.reject(createRequestError('overloaded'));
    return this.#pool.run(input, { name }) as Promise<ReturnType<SolverTasks[Name]>>;
  }
}
