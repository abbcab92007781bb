import { hasStock, type RuleSet } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import type { Medal } from '../../domain/celebration/medal.ts';
import type { GameResult } from '../../domain/saved-games/results.ts';
import { summarizeResults } from '../../domain/saved-games/summary.ts';
import { formatDuration } from '../../lib/i18n/format.ts';

export interface Win {
  readonly rules: RuleSet;
  readonly result: GameResult;
  readonly undoCount: number;
  /** Undefined until the solver has proved it. */
  readonly par?: number;
}

/** Returns the par, record and streak medals of `win`. `results` are all results, oldest first. */
export function buildWinMedals(win: Win, results: readonly GameResult[]): Medal[] {
  const { id, rules } = win.result;
  const otherResults = results.filter((other) => other.rules === rules && other.id !== id);
  return [buildParMedal(win), buildRecordMedal(win, otherResults), buildStreakMedal(otherResults)];
}

/** Every win without an undo takes as many moves in a game with no stock, so that is its par. */
function buildParMedal({ rules, result, undoCount, par }: Win): Medal {
  if (!hasStock(rules)) {
    const isEarned = undoCount === 0 && !result.hinted;
    const title = isEarned ? m.solo_medalNoUndos() : m.solo_medalUndos({ count: undoCount });
    return { value: String(undoCount), title, isEarned };
  }
  if (par === undefined) return { value: String(result.moves), title: m.solo_moves(), isEarned: false };
  if (result.moves > par)
    return { value: `+${result.moves - par}`, title: m.solo_medalOverPar(), isEarned: false };
  const title = result.hinted ? m.solo_medalParWithHints() : m.solo_medalPar();
  return { value: String(par), title, isEarned: !result.hinted };
}

function buildRecordMedal({ rules, result }: Win, otherResults: readonly GameResult[]): Medal {
  const { timeMs, moves, winCount } = summarizeResults(otherResults);
  const time = formatDuration(result.timeMs);
  if (result.hinted) return { value: time, title: m.solo_medalHinted(), isEarned: false };
  if (!timeMs || !moves)
    return {
      value: time,
      title: winCount === 0 ? m.solo_medalFirstWin() : m.solo_medalFirstUnhintedWin(),
      isEarned: true,
    };
  if (result.timeMs < timeMs.best) return { value: time, title: m.solo_medalBestTime(), isEarned: true };
  if (hasStock(rules) && result.moves < moves.best)
    return { value: String(result.moves), title: m.solo_medalFewestMoves(), isEarned: true };
  return {
    value: time,
    title: m.solo_medalTimeToBeat({ time: formatDuration(timeMs.best) }),
    isEarned: false,
  };
}

function buildStreakMedal(otherResults: readonly GameResult[]): Medal {
  const { streak, bestStreak } = summarizeResults(otherResults);
  const count = streak + 1;
  const isLongest = count > 1 && count > bestStreak;
  const title = isLongest ? m.solo_medalLongestStreak() : m.solo_medalStreak({ count });
  return { value: String(count), title, isEarned: count > 1 };
}
