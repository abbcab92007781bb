// Heuristics that flag a run for human review. None is proof: see docs/operators/operating.md.
import { createHash } from 'node:crypto';
import {
  getRuleSet,
  hasStock,
  isRemoval,
  type KnownDeck,
  replayMoves,
  type RuleSet,
  unwrapResult,
} from '@pyramid/core/rules';
import { decodeDeck, decodeMoves, getMoveTime } from '../../domain/games/model/encoding.ts';
import type { RankedRun } from './queries.ts';

export interface FlaggedRun extends Pick<
  RankedRun,
  'gameId' | 'playerId' | 'name' | 'tag' | 'kind' | 'rules' | 'endedAt'
> {
  reasons: { sign: 'pace' | 'foresight' | 'copy'; detail: string }[];
}

/** The fewest moves that win, if that can be found. */
export type ParLookup = (rules: RuleSet, deck: KnownDeck) => number | null;

/** An average over the whole run, because moves queued during a lost connection arrive in a burst. */
const MIN_MS_PER_REMOVAL = 700;
const MIN_REMOVALS = 10;

/** Those with the most reasons come first, and then the latest. */
export async function flagRuns(runs: AsyncIterable<RankedRun>, getPar: ParLookup): Promise<FlaggedRun[]> {
  const flaggedRuns = new Set<FlaggedRun>();
  /** For each winning line on each deal, the first run to have played it. */
  const earliestByLine = new Map<string, FlaggedRun>();
  const copies: { copy: FlaggedRun; line: string; moves: number }[] = [];

  for await (const { deck: storedDeck, log: storedLog, par, ...run } of runs) {
    const [rules, deck, log] = [
      getRuleSet(run.rules),
      decodeDeck(Buffer.from(storedDeck, 'hex')),
      Buffer.from(storedLog, 'hex'),
    ];
    const moves = decodeMoves(log);
    const { fewestLeft, scoredAtMove } = unwrapResult(replayMoves(rules, deck, moves));
    const flagged: FlaggedRun = { ...run, reasons: [] };

    const removalCount = moves.slice(0, scoredAtMove).filter(isRemoval).length;
    const timeMs = getMoveTime(log, scoredAtMove);
    if (removalCount >= MIN_REMOVALS && timeMs < removalCount * MIN_MS_PER_REMOVAL)
      flagged.reasons.push({
        sign: 'pace',
        detail: `${removalCount} removals in ${(timeMs / 1000).toFixed(1)} s`,
      });

    // A rated race has a deal of its own, which nobody can have seen before.
    if (fewestLeft === 0 && run.kind !== 'rated') {
      // The shortest win depends on cards that are still face down when its choices are made.
      if (hasStock(rules) && !moves.includes('undo') && moves.length === (par ?? getPar(rules, deck)))
        flagged.reasons.push({
          sign: 'foresight',
          detail: `the shortest win there is, ${moves.length} moves, with the stock unseen`,
        });

      const line = createHash('sha256').update(`${run.rules} ${storedDeck} ${moves.join()}`).digest('base64');
      const earliestRun = earliestByLine.get(line);
      const isFirst = !earliestRun || flagged.endedAt < earliestRun.endedAt;
      if (isFirst) earliestByLine.set(line, flagged);
      if (earliestRun) copies.push({ copy: isFirst ? earliestRun : flagged, line, moves: moves.length });
    }
    if (flagged.reasons.length > 0) flaggedRuns.add(flagged);
  }

  for (const { copy, line, moves } of copies) {
    copy.reasons.push({
      sign: 'copy',
      detail: `the same ${moves} moves as ${earliestByLine.get(line)?.gameId ?? ''}`,
    });
    flaggedRuns.add(copy);
  }
  return [...flaggedRuns].sort((a, b) => b.reasons.length - a.reasons.length || b.endedAt - a.endedAt);
}
