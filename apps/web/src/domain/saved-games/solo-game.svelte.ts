import { type Move, playMove, type Run, getVisibleStatus, unwrapResult } from '@pyramid/core/rules';
import { isInheritedGame } from './inherited-games.ts';
import { recordResult } from './result-log.ts';
import { isDealRevealed, markDealRevealed } from './revealed-deals.ts';
import {
  formatRecord,
  isLost,
  isUndecided,
  MIGRATED_ID_PREFIX,
  createRecord,
  type StartPosition,
  replayRecord,
  type SoloRecord,
} from './record.ts';
import { deleteGame, loadGame, readSave, saveGame } from './saves.ts';
import { Stopwatch } from '../../lib/time/stopwatch.ts';

/** Release 0.1.0 recorded a lost game only when it was replaced. */
export const isMigratedLoss = ({ id }: SoloRecord, run: Run): boolean =>
  id.startsWith(MIGRATED_ID_PREFIX) && isLost(run);

/** A solo game. Storage is the source of truth, so all tabs continue the same game. */
export class SoloGame {
  record: SoloRecord;
  run: Run;
  readonly status = $derived.by(() => getVisibleStatus(this.run));

  readonly #stopwatch = new Stopwatch();
  #isVisible = false;
  /** The stored text that this tab last read or wrote. */
  #lastSeenSave = '';

  constructor(record: SoloRecord) {
    this.record = $state.raw(record);
    this.run = $state.raw(unwrapResult(replayRecord(record)));
    this.#setStopwatch(record.elapsedMs);
    this.#saveRecord();
  }

  /** Not reactive: callers poll it. */
  get elapsedMs(): number {
    return this.#stopwatch.elapsedMs;
  }

  /** Returns whether `move` was applied. */
  playMove(move: Move): boolean {
    // Discard `move` if another tab has changed the position on which it was chosen.
    if (this.syncFromStorage()) return false;
    const result = playMove(this.run, move);
    if (!result.ok) return false;
    const atMs = this.elapsedMs;
    this.run = result.value;
    const { log, hinted, deck } = this.record;
    this.record = { ...this.record, log: [...log, [move, atMs]], hinted: hinted || isDealRevealed(deck) };
    this.#setStopwatch(atMs);
    this.#saveRecord();
    if (this.run.board.cardsLeft === 0) this.#recordResult({ won: true });
    else if (isLost(this.run)) this.#recordResult({ won: false });
    return true;
  }

  startGame(startPosition: StartPosition): void {
    this.#recordLossIfInProgress();
    this.#setRecord(createRecord(startPosition));
    this.#saveRecord();
  }

  markHinted(): void {
    this.syncFromStorage();
    this.record = { ...this.record, hinted: true };
    markDealRevealed(this.record.deck);
    this.#saveRecord();
  }

  /**
   * Records a loss if the game is in progress, and deletes the save, so that the next session deals a new
   * game.
   */
  abandonGame(): void {
    this.setVisible(false);
    this.#recordLossIfInProgress();
    deleteGame(this.record.rules);
  }

  /** Keeps `record.hinted`, because earlier hints still apply to the same deal. */
  restartGame(): void {
    if (!this.syncFromStorage()) this.startGame(this.record);
  }

  /** The stopwatch runs only while `isVisible` is true. */
  setVisible(isVisible: boolean): void {
    const isBeingHidden = this.#isVisible && !isVisible;
    this.syncFromStorage();
    this.#isVisible = isVisible;
    this.#setStopwatch(this.elapsedMs);
    if (isBeingHidden) this.#saveRecord();
  }

  /** Loads the state that another tab has saved. Returns whether anything other than `elapsedMs` changed. */
  syncFromStorage(): boolean {
    const save = readSave(this.record.rules);
    if (save === this.#lastSeenSave) return false;
    this.#lastSeenSave = save;

    const saved = loadGame(this.record.rules);
    if (!saved) return false;
    const hasChanged = formatRecord(saved) !== formatRecord({ ...this.record, elapsedMs: saved.elapsedMs });
    if (hasChanged) this.#setRecord(saved);
    else this.#setStopwatch(Math.max(saved.elapsedMs, this.elapsedMs));
    return hasChanged;
  }

  #recordLossIfInProgress(): void {
    this.syncFromStorage();
    if (isInheritedGame(this.record)) return;
    if (isUndecided(this.run) || isMigratedLoss(this.record, this.run)) this.#recordResult({ won: false });
  }

  #recordResult({ won }: { won: boolean }): void {
    recordResult({ ...this.record, elapsedMs: this.elapsedMs }, won);
  }

  #setRecord(record: SoloRecord): void {
    this.record = record;
    this.run = unwrapResult(replayRecord(record));
    this.#setStopwatch(record.elapsedMs);
  }

  #setStopwatch(elapsedMs: number): void {
    this.#stopwatch.set(elapsedMs, this.#isVisible && this.run.board.cardsLeft > 0);
  }

  #saveRecord(): void {
    saveGame({ ...this.record, elapsedMs: this.elapsedMs });
    this.#lastSeenSave = readSave(this.record.rules);
  }
}
