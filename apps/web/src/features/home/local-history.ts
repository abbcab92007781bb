import { type RuleSet, type SlotSet, unwrapResult } from '@pyramid/core/rules';
import { isUndecided, replayRecord } from '../../domain/saved-games/record.ts';
import { hasResults } from '../../domain/saved-games/results.ts';
import { loadAllGames } from '../../domain/saved-games/all-saves.ts';

export interface ResumableGame {
  readonly rules: RuleSet;
  readonly cardsLeft: number;
  readonly removedSlots: SlotSet;
}

/** The saved solo games that have a move and are neither won nor lost. */
export const listResumableGames = (): ResumableGame[] =>
  loadAllGames().flatMap((record) => {
    const run = unwrapResult(replayRecord(record));
    const { cardsLeft, removedSlots } = run.board;
    return isUndecided(run) ? [{ rules: record.rules, cardsLeft, removedSlots }] : [];
  });

export const hasPlayedSolo = (): boolean => hasResults() || listResumableGames().length > 0;
