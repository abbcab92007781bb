import type { RunView } from '@pyramid/core/protocol';
import {
  type Move,
  parseDeck,
  playMove,
  getProgress,
  type RuleSet,
  type Run,
  startRun,
  unwrapResult,
} from '@pyramid/core/rules';
import type { GameState } from './game-sync.ts';
import { getMovesAfter, findOwnRun } from './own-log.ts';

/** A run as it is rendered: the confirmed state, plus the viewer's pending moves. */
export interface Racer extends RunView {
  readonly isYou: boolean;
  readonly isDisconnected: boolean;
  /** Defined only if the viewer may see the board. */
  readonly run?: Run;
}

interface CacheEntry {
  readonly view: RunView;
  readonly log: readonly Move[];
  readonly racer: Racer;
}

/** Builds the racers of one game from successive states. An unchanged racer keeps its object identity. */
export class RacerBuilder {
  readonly #rules: RuleSet;
  #cache = new Map<string, CacheEntry>();

  constructor(rules: RuleSet) {
    this.#rules = rules;
  }

  buildRacers(state: GameState): Racer[] {
    const ownRun = findOwnRun(state);
    const entries = state.game.runs.map((view): CacheEntry => {
      const isYou = view === ownRun;
      const isDisconnected =
        view.kind === 'player' && !isYou && !view.end && !state.presence.present.includes(view.playerId);
      const cached = this.#cache.get(view.playerId);
      if (
        cached?.view === view &&
        !isYou &&
        !cached.racer.isYou &&
        cached.racer.isDisconnected === isDisconnected
      )
        return cached;

      const log = [...(view.moves ?? []), ...(isYou ? state.pending : [])];
      const run = view.deck ? this.#replayLog(view.deck, log, cached) : undefined;
      return {
        view,
        log,
        racer: { ...view, isYou, isDisconnected, ...(run && { run, ...getProgress(run) }) },
      };
    });
    this.#cache = new Map(entries.map((entry) => [entry.view.playerId, entry]));
    return entries.map(({ racer }) => racer);
  }

  /** Applies only the new moves to the cached run, unless `deck` changed or a move was rolled back. */
  #replayLog(deck: string, log: readonly Move[], cached: CacheEntry | undefined): Run {
    const reusable = cached?.view.deck === deck && cached.log.length <= log.length ? cached : undefined;
    const newMoves = reusable && getMovesAfter(reusable.log, log);
    const initialRun =
      (newMoves && reusable.racer.run) ?? startRun(this.#rules, unwrapResult(parseDeck(deck)));
    return (newMoves ?? log).reduce((run, move) => unwrapResult(playMove(run, move)), initialRun);
  }
}
