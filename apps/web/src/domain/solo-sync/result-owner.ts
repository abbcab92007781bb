// Tracks which player the stored results belong to, so that they are never sent to another player's account.
import { isCount, parseJson, readStored, toFields, writeStored } from '../../lib/storage/storage.ts';
import { listStoredKeys } from '../../lib/storage/stored-keys.ts';
import { formatGameToken, INHERITED_GAMES_KEY, isInheritedGame } from '../saved-games/inherited-games.ts';
import { formatRecord, parseRecord, type SoloRecord } from '../saved-games/record.ts';
import {
  type GameResult,
  loadResults,
  markUnsynced,
  mergeResults,
  parseResult,
  replaceResults,
} from '../saved-games/results.ts';
import { isRecordInProgress, loadAllGames } from '../saved-games/all-saves.ts';
import { loadGame, saveGame } from '../saved-games/saves.ts';

export interface SyncState {
  /** The player whom the stored results belong to. Null until they are first sent. */
  readonly ownerId: string | null;
  /** The `cursor` of the server's last response. */
  readonly cursor: number;
  /** The last owner, while this device is signed out from elsewhere. */
  readonly signedOutId?: string;
}

/** The results and open games of a previous owner. They are restored if that player returns to this device. */
interface Archive {
  readonly results: readonly GameResult[];
  readonly games: readonly SoloRecord[];
  /** Whether the current player has yet to accept or decline them. */
  readonly isOffered: boolean;
}

const STATE_KEY = 'pyramid.results-sync';
const ARCHIVE_KEY_PREFIX = 'pyramid.results-archive.';
/** Holds the results that were recorded while the device was signed out, if the same player then returned. */
const UNOWNED_ARCHIVE_KEY = `${ARCHIVE_KEY_PREFIX}unowned`;

export function loadSyncState(): SyncState {
  const { ownerId, cursor, signedOutId } = toFields(parseJson(readStored(STATE_KEY)));
  return {
    ownerId: typeof ownerId === 'string' ? ownerId : null,
    cursor: isCount(cursor) ? cursor : 0,
    signedOutId: typeof signedOutId === 'string' ? signedOutId : undefined,
  };
}

export const saveSyncState = (state: SyncState): void => writeStored(STATE_KEY, JSON.stringify(state));

const setInheritedGames = (games: readonly SoloRecord[]): void =>
  writeStored(INHERITED_GAMES_KEY, games.map(formatGameToken).join(''));

function loadArchive(key: string): Archive {
  const { results, games, isOffered } = toFields(parseJson(readStored(key)));
  return {
    results: Array.isArray(results) ? results.flatMap((result) => parseResult(result) ?? []) : [],
    games: Array.isArray(games) ? games.flatMap((text) => parseRecord(String(text)) ?? []) : [],
    isOffered: isOffered === true,
  };
}

/** An archive that is not offered keeps only the results that the server lacks. */
function saveArchive(key: string, { results, games, isOffered }: Archive): void {
  const keptResults = results.filter(({ synced }) => isOffered || !synced);
  const text = JSON.stringify({ results: keptResults, games: games.map(formatRecord), isOffered });
  writeStored(key, keptResults.length + games.length > 0 ? text : '');
}

/** Moves the stored results to the archive `key`, with a copy of each open game. The games stay, as inherited. */
function archiveStoredPlay(key: string, isOffered: boolean): void {
  const archive = loadArchive(key);
  const results = [...archive.results, ...loadResults()];
  const openGames = loadAllGames().filter(isRecordInProgress);
  // Cleared first, to free the space that the archive needs.
  replaceResults([]);
  saveArchive(key, {
    results,
    games: [...openGames.filter((game) => !isInheritedGame(game)), ...archive.games],
    isOffered,
  });
  setInheritedGames(openGames);
}

/**
 * Makes `playerId` the owner, or nobody after this device's own sign-out or deletion. Results with no owner pass to
 * `playerId`. Those of another owner are archived: that player may be a guest who cannot sign in again, so a new
 * owner is offered them.
 */
export function changeOwner(playerId: string | null): void {
  const { ownerId, signedOutId } = loadSyncState();
  if (ownerId !== null) archiveStoredPlay(ARCHIVE_KEY_PREFIX + ownerId, playerId !== null);
  // Somebody else may have played while `playerId` was signed out.
  else if (playerId === signedOutId) archiveStoredPlay(UNOWNED_ARCHIVE_KEY, true);
  saveSyncState({ ownerId: playerId, cursor: 0 });
  if (playerId === null) return;
  restoreArchive(ARCHIVE_KEY_PREFIX + playerId);
  // No player's return restores this archive, so each new owner is offered it.
  saveArchive(UNOWNED_ARCHIVE_KEY, { ...loadArchive(UNOWNED_ARCHIVE_KEY), isOffered: true });
}

/** Archives the results of an owner whose session was ended from elsewhere, so that later results have no owner. */
export function releaseSignedOutOwner(): void {
  const { ownerId } = loadSyncState();
  if (ownerId === null) return;
  archiveStoredPlay(ARCHIVE_KEY_PREFIX + ownerId, true);
  saveSyncState({ ownerId: null, cursor: 0, signedOutId: ownerId });
}

/** Returns false if `game` must stay archived, because it would replace an open game that has no archived copy. */
function restoreGame(game: SoloRecord): boolean {
  const saved = loadGame(game.rules);
  if (saved?.id !== game.id) {
    if (loadResults().some(({ id }) => id === game.id)) return true;
    if (saved && isRecordInProgress(saved) && !isInheritedGame(saved)) return false;
    saveGame(game);
  }
  setInheritedGames(loadAllGames().filter((other) => other.id !== game.id && isInheritedGame(other)));
  return true;
}

function restoreArchive(key: string): void {
  const { results, games } = loadArchive(key);
  writeStored(key, '');
  mergeResults(results.map(markUnsynced));
  saveArchive(key, { results: [], games: games.filter((game) => !restoreGame(game)), isOffered: false });
}

const listOfferedKeys = (): string[] =>
  listStoredKeys(ARCHIVE_KEY_PREFIX).filter((key) => loadArchive(key).isOffered);

export const countOfferedResults = (): number =>
  listOfferedKeys().flatMap((key) => loadArchive(key).results).length;

export const acceptOfferedResults = (): void => listOfferedKeys().forEach(restoreArchive);

export function declineOfferedResults(): void {
  for (const key of listOfferedKeys()) saveArchive(key, { ...loadArchive(key), isOffered: false });
}
