import type { GameView } from '@pyramid/core/protocol';
import { type Move, parseDeck, parseMove, parseRuleSet, replayMoves } from '@pyramid/core/rules';
import type { OwnLog } from './own-log.ts';
import { type Fields, BoundedStore } from '../../lib/storage/bounded-store.ts';

/** The viewer's run in an unfinished game. A stored format: every later release must read this version. */
export interface StoredRun extends OwnLog {
  readonly version: 1;
  /** The game's id. */
  readonly id: string;
  readonly rules: string;
  /** Null in a race. */
  readonly day: string | null;
  readonly startsAt: number;
  readonly endsAt: number;
  /** The same instant on the server's clock and on the device's clock. */
  readonly serverTime: number;
  readonly deviceTime: number;
}

export const storedRuns = new BoundedStore<StoredRun>({
  key: 'pyramid.open-runs',
  capacity: 6,
  parse: parseRun,
});

/** Estimates the server's time, clamped to [`serverTime`, `endsAt`] in case the device's clock was changed. */
export const estimateServerTime = ({ serverTime, deviceTime, endsAt }: StoredRun): number =>
  Math.min(endsAt, serverTime + Math.max(0, Date.now() - deviceTime));

/**
 * Builds the view that is shown until the server responds. `RacerBuilder` recomputes the scores from the log.
 */
export function buildDailyView(run: StoredRun, day: string): GameView {
  const { id, rules, startsAt, endsAt, playerId, deck, moves } = run;
  const participant = {
    playerId,
    name: '',
    tag: 0,
    kind: 'player' as const,
    place: null,
    end: null,
    ready: false,
    wins: 0,
    headStartS: 0,
    delayMs: 0,
  };
  return {
    kind: 'daily',
    id,
    rules,
    day,
    startsAt,
    endsAt,
    now: estimateServerTime(run),
    phase: 'playing',
    version: 0,
    race: null,
    challenge: null,
    dealOpen: false,
    runs: [{ ...participant, cardsLeft: 0, fewestLeft: 0, cleared: 0, deck, moves: [...moves] }],
  };
}

function parseRun(fields: Fields): StoredRun | undefined {
  const { version, id, playerId, day, startsAt, endsAt, serverTime, deviceTime, moves, pending } = fields;
  const rules = parseRuleSet(String(fields.rules));
  const deck = parseDeck(String(fields.deck));
  const isValid =
    version === 1 &&
    [id, playerId, day ?? ''].every((text) => typeof text === 'string') &&
    [startsAt, endsAt, serverTime, deviceTime].every(Number.isFinite) &&
    rules.ok &&
    deck.ok &&
    isMoveList(moves) &&
    isMoveList(pending) &&
    replayMoves(rules.value, deck.value, [...moves, ...pending]).ok;
  return isValid ? (fields as unknown as StoredRun) : undefined;
}

const isMoveList = (list: unknown): list is Move[] =>
  Array.isArray(list) && list.every((move) => typeof move === 'string' && parseMove(move).ok);
