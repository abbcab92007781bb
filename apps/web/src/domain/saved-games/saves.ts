import type { RuleSet } from '@pyramid/core/rules';
import { buildDealQuery, type LinkedGame } from '../deal/link.ts';
import { readStored, writeStored } from '../../lib/storage/storage.ts';
import { formatRecord, type StartPosition, parseRecord, type SoloRecord } from './record.ts';

/** Storage holds one game for each rule set. */
export const SAVE_KEY_PREFIX = 'pyramid.solo.';
const getStorageKey = (rules: RuleSet): string => SAVE_KEY_PREFIX + rules.id;

export const readSave = (rules: RuleSet): string => readStored(getStorageKey(rules));

export function loadGame(rules: RuleSet): SoloRecord | undefined {
  const record = parseRecord(readSave(rules));
  return record?.rules.id === rules.id ? record : undefined;
}

export const saveGame = (record: SoloRecord): void =>
  writeStored(getStorageKey(record.rules), formatRecord(record));

export const deleteGame = (rules: RuleSet): void => writeStored(getStorageKey(rules), '');

export const buildSoloPath = (rules: RuleSet): string => `/play/${rules.id}`;

/** Returns a path that opens `deal` on any device. */
export const buildDealPath = (deal: LinkedGame): string =>
  `${buildSoloPath(deal.rules)}#${buildDealQuery(deal)}`;

let pendingStartPosition: StartPosition | undefined;

/**
 * Stores `startPosition` for the next SoloSession, which confirms before replacing a game. Returns the
 * solo page's path.
 */
export function prepareSoloGame(startPosition: StartPosition): string {
  pendingStartPosition = startPosition;
  return buildSoloPath(startPosition.rules);
}

export function takePendingStartPosition(rules: RuleSet): StartPosition | undefined {
  const startPosition = pendingStartPosition;
  pendingStartPosition = undefined;
  return startPosition?.rules.id === rules.id ? startPosition : undefined;
}
