import {
  formatDeck,
  type Move,
  parseMove,
  parseRuleSet,
  parseKnownDeck,
  replayMoves,
  type RuleSet,
  type Run,
  getVisibleStatus,
  hasStock,
  type KnownDeck,
} from '@pyramid/core/rules';
import type { LinkedGame } from '../deal/link.ts';
import { toFields, isCount, parseJson } from '../../lib/storage/storage.ts';

/** The complete state of a solo game. `formatRecord` stores it under these field names. */
export interface SoloRecord {
  /** Identifies the game in every tab, export and result, so that it is counted once. */
  readonly id: string;
  readonly rules: RuleSet;
  readonly deck: KnownDeck;
  /** Null for an unnumbered deck, such as a race's. */
  readonly dealNumber: number | null;
  readonly log: readonly (readonly [move: Move, atMs: number])[];
  /** The number of leading `log` entries that came from the start position, such as a race's moves. */
  readonly givenMoves: number;
  readonly elapsedMs: number;
  /** Whether the player has seen the solver's output for this deal, as in a hint or a review. */
  readonly hinted: boolean;
}

/** The deal and the initial moves, if any, from which a solo game starts. */
export interface StartPosition extends LinkedGame {
  readonly hinted?: boolean;
}

/** `crypto.randomUUID` is missing on plain http. */
const createGameId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const isGameId = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w-]{1,64}$/.test(value);

/** Starts the id of a game that release 0.1.0 saved with moves and no id. */
export const MIGRATED_ID_PREFIX = 'saved-';

export function createRecord({
  rules,
  deck,
  dealNumber = null,
  moves = [],
  hinted = false,
}: StartPosition): SoloRecord {
  return {
    id: createGameId(),
    rules,
    deck,
    dealNumber,
    log: moves.map((move) => [move, 0]),
    givenMoves: moves.length,
    elapsedMs: 0,
    hinted,
  };
}

/** Later releases must still read this version. */
const VERSION = 1;

export const formatRecord = ({
  id,
  rules,
  dealNumber,
  deck,
  log,
  givenMoves,
  elapsedMs,
  hinted,
}: SoloRecord): string =>
  JSON.stringify({
    version: VERSION,
    id,
    rules: rules.id,
    dealNumber,
    deck: formatDeck(deck),
    log,
    givenMoves,
    elapsedMs,
    hinted,
  });

/** Returns undefined unless `text` is a complete record with a legal log. */
export function parseRecord(text: string): SoloRecord | undefined {
  const saved = toFields(parseJson(text));
  if (saved.version !== VERSION || !Array.isArray(saved.log) || !isCount(saved.elapsedMs)) return undefined;

  const rules = parseRuleSet(String(saved.rules));
  const deck = parseKnownDeck(String(saved.deck));
  const log = saved.log.map(parseLogEntry);
  if (!rules.ok || !deck.ok || !log.every((entry) => entry !== undefined)) return undefined;

  const dealNumber = isCount(saved.dealNumber) ? saved.dealNumber : null;
  // Every copy of a migrated game has the same deck and first move, and so derives the same id.
  const migratedId =
    log[0] && MIGRATED_ID_PREFIX + [rules.value.variant, ...deck.value.slice(0, 8), log[0][1]].join('');
  const record = {
    id: isGameId(saved.id) ? saved.id : (migratedId ?? createGameId()),
    rules: rules.value,
    deck: deck.value,
    dealNumber,
    log,
    givenMoves: isCount(saved.givenMoves) ? saved.givenMoves : 0,
    elapsedMs: saved.elapsedMs,
    hinted: saved.hinted === true,
  };
  return replayRecord(record).ok ? record : undefined;
}

export const getRecordMoves = ({ log }: SoloRecord): Move[] => log.map(([move]) => move);

export const replayRecord = (record: SoloRecord) =>
  replayMoves(record.rules, record.deck, getRecordMoves(record));

export const isInProgress = (run: Run): boolean => run.moveCount > 0 && run.board.cardsLeft > 0;

/** Whether `run` is stuck in a game with no stock. Its loss is recorded at once, and a later win supersedes it. */
export const isLost = (run: Run): boolean => !hasStock(run.board.rules) && getVisibleStatus(run) === 'stuck';

/** Whether `run` has moves and no result yet, so that replacing it records a loss. */
export const isUndecided = (run: Run): boolean => isInProgress(run) && !isLost(run);

function parseLogEntry(entry: unknown): [Move, number] | undefined {
  const [text, atMs] = Array.isArray(entry) ? (entry as unknown[]) : [];
  const move = parseMove(String(text));
  return move.ok && isCount(atMs) ? [move.value, atMs] : undefined;
}
