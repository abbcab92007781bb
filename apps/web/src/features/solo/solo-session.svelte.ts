import { formatDeck, type RuleSet, unwrapResult } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import type { LinkedGame } from '../../domain/deal/link.ts';
import { createRandomDeal } from './random-deal.ts';
import {
  isUndecided,
  createRecord,
  type StartPosition,
  replayRecord,
} from '../../domain/saved-games/record.ts';
import { loadGame, takePendingStartPosition } from '../../domain/saved-games/saves.ts';
import { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';

/** An action that would discard the game in progress, and that awaits confirmation. */
export interface PendingReplacement {
  readonly confirmLabel: string;
  readonly replaceGame: () => unknown;
}

/**
 * The state of one mounted SoloTable. It resumes the saved game, opens a given position, or deals a new
 * game.
 */
export class SoloSession {
  game = $state.raw<SoloGame>();
  isDealing = $state(false);
  pendingReplacement = $state.raw<PendingReplacement>();

  readonly #rules: RuleSet;
  #isDisposed = false;

  constructor(rules: RuleSet, linkedGame?: LinkedGame) {
    this.#rules = rules;
    this.#resumeSavedGame();
    const pendingPosition = takePendingStartPosition(rules);
    if (pendingPosition) this.#requestStart(pendingPosition);
    else if (linkedGame) this.#openLinkedGame(linkedGame);
    else if (!this.game) void this.dealNewGame();
  }

  async dealNewGame(): Promise<void> {
    if (this.isDealing) return;
    this.isDealing = true;
    const deal = await createRandomDeal(this.#rules);
    this.isDealing = false;

    // If there is no game yet, prefer one that another tab saved during the await.
    if (!this.#isDisposed && (this.game || !this.#resumeSavedGame())) this.#startGame(deal);
  }

  /** For New deal and Restart, which give up a stuck game without confirmation. */
  requestReplacement(confirmLabel: string, replaceGame: () => unknown): void {
    if (this.game?.status === 'stuck') replaceGame();
    else this.#confirmIfUndecided(confirmLabel, replaceGame);
  }

  confirmReplacement(): void {
    this.pendingReplacement?.replaceGame();
    this.pendingReplacement = undefined;
  }

  dispose(): void {
    this.#isDisposed = true;
    this.game?.setVisible(false);
  }

  /** If `linkedGame` has the current game's deck, the current game continues. */
  #openLinkedGame(linkedGame: LinkedGame): void {
    if (formatDeck(linkedGame.deck) !== formatDeck(this.game?.record.deck ?? []))
      this.#requestStart(linkedGame);
  }

  #requestStart(startPosition: StartPosition): void {
    this.#confirmIfUndecided(startPosition.moves?.length ? m.solo_openPosition() : m.solo_openDeal(), () =>
      this.#startGame(startPosition),
    );
  }

  /** Sets `pendingReplacement` if the current game is undecided, and otherwise calls `replaceGame`. */
  #confirmIfUndecided(confirmLabel: string, replaceGame: () => unknown): void {
    if (this.game && isUndecided(this.game.run)) this.pendingReplacement = { confirmLabel, replaceGame };
    else replaceGame();
  }

  #startGame(startPosition: StartPosition): void {
    if (this.game) this.game.startGame(startPosition);
    else this.game = new SoloGame(createRecord(startPosition));
  }

  #resumeSavedGame(): boolean {
    const saved = loadGame(this.#rules);
    if (!saved || unwrapResult(replayRecord(saved)).board.cardsLeft === 0) return false;
    this.game = new SoloGame(saved);
    return true;
  }
}
