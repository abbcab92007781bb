import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { describeFailure, type SoloRun } from '@pyramid/core/protocol';
import { replayMoves } from '@pyramid/core/rules';
import { appendMoves, EMPTY_LOG, encodeDeck } from '../../domain/games/model/encoding.ts';
import { type Deal, type Game, type PlayerRun, requireRun } from '../../domain/games/model/game.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Day } from '../../platform/time/day.ts';

/** A finished run from which a challenge is made. */
export interface Recording extends Deal {
  /** Identifies the run, so that the same run always yields the same challenge. */
  readonly source: string;
  readonly day: Day | null;
  readonly run: Pick<PlayerRun, 'log' | 'state'>;
  readonly deviceTimed: boolean;
}

export function createGameRecording(game: Game, playerId: string): Recording {
  const run = requireRun(game, playerId);
  if (!run.end) throw createRequestError('run-not-ended');
  const day = game.kind === 'daily' ? game.day : null;
  return { rules: game.rules, deck: game.deck, day, source: game.id, run, deviceTimed: false };
}

/** The moves are validated by the rules. The times come from the device, and cannot be verified. */
export async function createSoloRecording({ rules, deck, log: entries }: SoloRun): Promise<Recording> {
  // For the longest run, parsing, replaying and encoding each take milliseconds, so each has its own event-loop turn.
  await setImmediate();
  const replay = replayMoves(
    rules,
    deck,
    entries.map(([move]) => move),
  );
  if (!replay.ok)
    throw createRequestError('illegal-log', {
      moveNumber: replay.at + 1,
      detail: describeFailure(replay).message,
    });

  await setImmediate();
  let latestMs = 0;
  const log = appendMoves(
    EMPTY_LOG,
    entries.map(([move, atMs]) => ({ move, atMs: (latestMs = Math.max(latestMs, Math.round(atMs))) })),
  );
  const source = hash('sha256', Buffer.concat([Buffer.from(rules.id), encodeDeck(deck), log]), 'base64url');
  return { rules, deck, day: null, source, run: { log, state: replay.value }, deviceTimed: true };
}
