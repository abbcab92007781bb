import { createSuccess, type RuleSet } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import { formatRecord, parseRecord, type SoloRecord } from '../../domain/saved-games/record.ts';
import {
  type GameResult,
  loadResults,
  markUnsynced,
  mergeResults,
  normalizeResult,
  parseResult,
} from '../../domain/saved-games/results.ts';
import { isRecordInProgress, loadAllGames } from '../../domain/saved-games/all-saves.ts';
import { loadGame, saveGame } from '../../domain/saved-games/saves.ts';
import { createLocalizedFailure, type LocalizedResult } from '../../lib/i18n/failures.ts';
import { writeAtomically } from '../../lib/storage/atomic-write.ts';
import { parseJson, toFields } from '../../lib/storage/storage.ts';

const FORMAT = 'pyramid-race';
/** Later releases must still read this version. */
const VERSION = 1;

/** At least four times the localStorage quota, so no valid export exceeds it. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** `duplicate`: this device has that game. `finished`: it has its result. `occupied`: it has another in progress. */
export type SkipReason = 'duplicate' | 'finished' | 'occupied';

export interface ImportSummary {
  readonly resultCount: number;
  readonly gameCount: number;
  /** The number of results of games that were already counted. */
  readonly skippedResultCount: number;
  readonly skippedGames: readonly { readonly rules: RuleSet; readonly reason: SkipReason }[];
}

/** Serializes this device's solo results and games in progress. */
export const exportBackup = (): string =>
  JSON.stringify({
    format: FORMAT,
    version: VERSION,
    results: loadResults().map(markUnsynced),
    games: loadAllGames().filter(isRecordInProgress).map(formatRecord).map(parseJson),
  });

/** Merges a backup into storage. It writes nothing if any part of `text` is invalid or does not fit. */
export function importBackup(text: string): LocalizedResult<ImportSummary> {
  const { format, version, results, games } = toFields(parseJson(text));
  if (format !== FORMAT) return createLocalizedFailure(m.stats_importWrongFormat());
  if (version !== VERSION)
    return createLocalizedFailure(
      Number(version) > VERSION ? m.stats_importNewerVersion() : m.stats_importWrongFormat(),
    );
  if (!Array.isArray(results) || !Array.isArray(games))
    return createLocalizedFailure(m.stats_importIncomplete());

  const parsedResults = results.map(parseImportedResult);
  if (!parsedResults.every((result) => result !== undefined))
    return createLocalizedFailure(
      m.stats_importDamagedResult({ position: parsedResults.indexOf(undefined) + 1 }),
    );
  const records = games.map((game) => parseRecord(JSON.stringify(game)));
  if (!records.every((record) => record !== undefined))
    return createLocalizedFailure(m.stats_importDamagedGame({ position: records.indexOf(undefined) + 1 }));

  const summary = writeAtomically(() => mergeBackup(parsedResults, records));
  return summary ? createSuccess(summary) : createLocalizedFailure(m.stats_importStorageFull());
}

function parseImportedResult(value: unknown): GameResult | undefined {
  const result = parseResult(value);
  return result && normalizeResult(markUnsynced(result));
}

function mergeBackup(results: readonly GameResult[], records: readonly SoloRecord[]): ImportSummary {
  const finishedIds = new Set(loadResults().map(({ id }) => id));
  const skippedGames = records.flatMap((record) => {
    const reason = getSkipReason(record, finishedIds);
    if (!reason) saveGame(record);
    return reason ? [{ rules: record.rules, reason }] : [];
  });
  const resultCount = mergeResults(results);
  return {
    resultCount,
    gameCount: records.length - skippedGames.length,
    skippedResultCount: results.length - resultCount,
    skippedGames,
  };
}

function getSkipReason({ id, rules }: SoloRecord, finishedIds: ReadonlySet<string>): SkipReason | undefined {
  if (finishedIds.has(id)) return 'finished';
  const saved = loadGame(rules);
  if (!saved || !isRecordInProgress(saved)) return undefined;
  return saved.id === id ? 'duplicate' : 'occupied';
}
