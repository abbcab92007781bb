// How decks and logs are stored. Every later release must read what this one wrote.
import {
  type Card,
  CARDS,
  createPair,
  DECK_SIZE,
  getMoveCards,
  type KnownDeck,
  type Move,
  type TimedMove,
} from '@pyramid/core/rules';

/** Five bytes a move, big-endian: 28 bits of milliseconds since the start, then 12 bits for the move. */
export type MoveLog = Buffer;

export const ENTRY_BYTES = 5;
const MOVE_CODES = 2 ** 12;
const KEYWORD_MOVES = ['draw', 'reset', 'undo'] as const;

export const EMPTY_LOG: MoveLog = Buffer.alloc(0);

function decodeCard(index: number): Card {
  const card = CARDS[index];
  if (!card) throw new RangeError(`No card is stored as ${index}.`);
  return card;
}

export const encodeDeck = (deck: KnownDeck): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(deck, (card) => CARDS.indexOf(card));

export const getDeckPrefix = (deck: Uint8Array): number => Buffer.from(deck).readInt16BE();

export const decodeDeck = (bytes: Uint8Array): KnownDeck => Array.from(bytes, decodeCard);

/** The keywords' codes are followed by one for each pair of cards. A single card is encoded as a pair with itself. */
function encodeMove(move: Move): number {
  const keywordCode = KEYWORD_MOVES.findIndex((keyword) => keyword === move);
  const [first, second] = keywordCode < 0 ? getMoveCards(move) : [];
  if (!first) return keywordCode;
  return KEYWORD_MOVES.length + CARDS.indexOf(first) * DECK_SIZE + CARDS.indexOf(second ?? first);
}

function decodeMove(code: number): Move {
  const keyword = KEYWORD_MOVES[code];
  if (keyword) return keyword;
  const first = decodeCard(Math.floor((code - KEYWORD_MOVES.length) / DECK_SIZE));
  const second = decodeCard((code - KEYWORD_MOVES.length) % DECK_SIZE);
  return first === second ? first : createPair(first, second);
}

const MOVES_BY_CODE = Array.from({ length: KEYWORD_MOVES.length + DECK_SIZE ** 2 }, (_, code) =>
  decodeMove(code),
);

/** A log of at least this size is allocated with as much spare capacity, so that an append does not copy it. */
const SPARE_BYTES = 1024;
/** For each buffer with spare capacity, the length of the longest log in it. Only that log may grow in place. */
const usedBytesByBuffer = new WeakMap<ArrayBufferLike, number>();

/** Returns a log of `byteLength` that begins with `log`, which stays unchanged. */
function growLog(log: MoveLog, byteLength: number): MoveLog {
  if (log.length < SPARE_BYTES) return Buffer.concat([log], byteLength);
  const canGrowInPlace =
    usedBytesByBuffer.get(log.buffer) === log.length && byteLength <= log.buffer.byteLength;
  const grown = Buffer.from(
    canGrowInPlace ? log.buffer : new ArrayBuffer(byteLength + SPARE_BYTES),
    0,
    byteLength,
  );
  if (!canGrowInPlace) grown.set(log);
  usedBytesByBuffer.set(grown.buffer, byteLength);
  return grown;
}

export function appendMoves(log: MoveLog, moves: readonly TimedMove[]): MoveLog {
  const extended = growLog(log, log.length + moves.length * ENTRY_BYTES);
  let offset = log.length;
  for (const { move, atMs } of moves)
    offset = extended.writeUIntBE(atMs * MOVE_CODES + encodeMove(move), offset, ENTRY_BYTES);
  return extended;
}

export const countMoves = (log: MoveLog): number => log.length / ENTRY_BYTES;

export const truncateLog = (log: MoveLog, count: number): MoveLog => log.subarray(0, count * ENTRY_BYTES);

/** `seq` counts from 1. */
export function getMoveAt(log: MoveLog, seq: number): Move {
  const code = log.readUInt16BE(seq * ENTRY_BYTES - 2) % MOVE_CODES;
  return MOVES_BY_CODE[code] ?? decodeMove(code);
}

/** The time of a move, or 0 for the start. It is the upper 28 bits of the entry's first four bytes. */
export const getMoveTime = (log: MoveLog, seq: number): number =>
  seq === 0 ? 0 : log.readUInt32BE((seq - 1) * ENTRY_BYTES) >>> 4;

export const getLastMoveTime = (log: MoveLog): number => getMoveTime(log, countMoves(log));

/** The moves after the first `skipCount`. */
export function decodeMoves(log: MoveLog, skipCount = 0): Move[] {
  const moves: Move[] = [];
  for (let seq = skipCount + 1; seq <= countMoves(log); seq += 1) moves.push(getMoveAt(log, seq));
  return moves;
}

export function decodeMoveTimes(log: MoveLog): number[] {
  const times: number[] = [];
  for (let seq = 1; seq <= countMoves(log); seq += 1) times.push(getMoveTime(log, seq));
  return times;
}
