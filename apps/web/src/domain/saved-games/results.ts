import type { SoloResult } from '@pyramid/core/protocol';
import { formatDeck, parseKnownDeck, parseRuleSet } from '@pyramid/core/rules';
import type { Solution } from '@pyramid/core/solver';
import { supersedesResult } from '@pyramid/core/solo-results';
import { createSubscriber } from 'svelte/reactivity';
import { isCount, parseJson, readStored, toFields } from '../../lib/storage/storage.ts';
import { isGameId } from './record.ts';
import { resultEvents, RESULTS_KEY, writeResultLog } from './result-log.ts';

/** The stored result of a solo game. Later releases must still read this version. */
export interface GameResult extends Readonly<SoloResult> {
  readonly version: 1;
  /** Set while the server is known to hold this result. */
  readonly synced?: true;
}

/** Returns undefined unless `value` is a valid result. Unknown fields are dropped. */
export function parseResult(value: unknown): GameResult | undefined {
  const { version, at, rules, won, hinted, moves, timeMs, deck, par, synced, ...rest } = toFields(value);
  // A result of release 0.1.0 has no id. This one is the same on every device that holds the result.
  const id = rest.id ?? `${String(at)}-${String(rules).replace(/\W/g, '-')}`;
  const isValid =
    version === 1 &&
    isGameId(id) &&
    [at, moves, timeMs, par === undefined ? 0 : par].every(isCount) &&
    [rules, deck === undefined ? '' : deck].every((text) => typeof text === 'string') &&
    [won, hinted].every((flag) => typeof flag === 'boolean');
  const result = { version, id, at, rules, won, hinted, moves, timeMs, deck, par };
  return isValid ? ({ ...result, synced: synced === true || undefined } as GameResult) : undefined;
}

/** Returns `result` with `rules` and `deck` in canonical notation, or undefined if either is invalid. */
export function normalizeResult(result: GameResult): GameResult | undefined {
  const rules = parseRuleSet(result.rules);
  const deck = result.deck ? parseKnownDeck(result.deck) : undefined;
  if (!rules.ok || deck?.ok === false) return undefined;
  return { ...result, rules: rules.value.id, deck: deck && formatDeck(deck.value) };
}

/** Adds `result` to `resultsById` if it is new or supersedes the entry, and returns whether it did. */
function addResult(resultsById: Map<string, GameResult>, result: GameResult): boolean {
  const current = resultsById.get(result.id);
  const isNewer = !current || supersedesResult(result, current);
  if (isNewer || (result.synced && !supersedesResult(current, result))) resultsById.set(result.id, result);
  return isNewer;
}

function readResultLog(): { resultsById: Map<string, GameResult>; unreadableLines: string[] } {
  const resultsById = new Map<string, GameResult>();
  const unreadableLines: string[] = [];
  for (const line of readStored(RESULTS_KEY).split('\n')) {
    const result = parseResult(parseJson(line));
    if (result) addResult(resultsById, result);
    else if (line) unreadableLines.push(line);
  }
  return { resultsById, unreadableLines };
}

const formatLines = (results: Iterable<GameResult>): string =>
  Array.from(results, (result) => `\n${JSON.stringify(result)}`).join('');

const subscribeToResults = createSubscriber((update) => {
  const controller = new AbortController();
  const options = { signal: controller.signal };
  resultEvents.addEventListener('change', update, options);
  addEventListener('storage', ({ key }) => key === RESULTS_KEY && update(), options);
  return () => controller.abort();
});

/** Returns one result for each game, oldest first. It is reactive, also to the writes of other tabs. */
export function loadResults(): GameResult[] {
  subscribeToResults();
  return [...readResultLog().resultsById.values()].sort((a, b) => a.at - b.at);
}

/** Reactive, and cheaper than `loadResults`. */
export function hasResults(): boolean {
  subscribeToResults();
  return readStored(RESULTS_KEY) !== '';
}

/** Stores the `results` that are new or that supersede a stored one, and returns their count. */
export function mergeResults(results: readonly GameResult[]): number {
  const { resultsById, unreadableLines } = readResultLog();
  const addedCount = results.filter((result) => addResult(resultsById, result)).length;
  // A later release may have written the unreadable lines, so they are kept.
  const text = unreadableLines.map((line) => `\n${line}`).join('') + formatLines(resultsById.values());
  if (text !== readStored(RESULTS_KEY)) writeResultLog(text);
  return addedCount;
}

export const replaceResults = (results: readonly GameResult[]): void => writeResultLog(formatLines(results));

export const markUnsynced = (result: GameResult): GameResult => ({ ...result, synced: undefined });

/** Replaces the `deck` of a stored result with the par of `solution`, if that is proved. */
export function setPar(id: string, { moves, shortest }: Pick<Solution, 'moves' | 'shortest'>): void {
  const result = readResultLog().resultsById.get(id);
  // `moves` is null if the solver failed to load. `deck` then stays, so that a later call retries.
  if (result?.deck && moves)
    mergeResults([{ ...markUnsynced(result), deck: undefined, par: shortest ? moves.length : undefined }]);
}
