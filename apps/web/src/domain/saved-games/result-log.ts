// The part of the result store that a game needs, which is in the first load. results.ts reads and merges.
import { formatDeck, hasStock } from '@pyramid/core/rules';
import { readStored, writeStored } from '../../lib/storage/storage.ts';
import type { SoloRecord } from './record.ts';

/** The value is JSON Lines, so an append parses nothing and a corrupt line loses only one result. */
export const RESULTS_KEY = 'pyramid.results';

/** Dispatches `change` after this tab writes RESULTS_KEY. */
export const resultEvents = new EventTarget();

export function writeResultLog(text: string): void {
  writeStored(RESULTS_KEY, text);
  resultEvents.dispatchEvent(new Event('change'));
}

/** Appends a game's result, unless `givenMoves` > 0. `loadResults` keeps one result for each `id`. */
export function recordResult(
  { id, rules, deck, log, givenMoves, elapsedMs, hinted }: SoloRecord,
  won: boolean,
): void {
  if (givenMoves > 0) return;
  const line = JSON.stringify({
    version: 1,
    id,
    at: Date.now(),
    rules: rules.id,
    won,
    hinted,
    moves: log.length,
    timeMs: elapsedMs,
    deck: won && !hinted && hasStock(rules) ? formatDeck(deck) : undefined,
  });
  writeResultLog(`${readStored(RESULTS_KEY)}\n${line}`);
}
