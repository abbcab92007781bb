import { type HeadStartList, MAX_HEAD_START_S } from '@pyramid/core/protocol';
import { type RuleSet, startRun } from '@pyramid/core/rules';
import { decodeDeck } from '../../domain/games/model/encoding.ts';
import { getScore, type RaceGame } from '../../domain/games/model/game.ts';
import { replayLog } from '../../domain/games/model/replay.ts';
import type { Transaction } from '../../platform/db/database.ts';
import { listRecentRuns } from './queries.ts';

const RECENT_RUN_COUNT = 5;
/** A run that removed a smaller share of its cards is too short to measure a pace. */
const MIN_REMOVED_SHARE = 0.25;
const ROUNDING_S = 5;

/** The median time to clear a deal, in seconds. A run that did not clear is extrapolated from its pace. */
async function estimateClearTimeS(
  tx: Transaction,
  playerId: string,
  rules: RuleSet,
): Promise<number | undefined> {
  const timesS: number[] = [];
  for (const row of await listRecentRuns(tx, playerId, rules.id, RECENT_RUN_COUNT)) {
    const log = Buffer.from(row.log);
    const state = await replayLog(startRun(rules, decodeDeck(row.deck)), log);
    const { fewestLeft, timeMs } = getScore({ state, log });
    const removedShare = 1 - fewestLeft / rules.goalSize;
    if (removedShare >= MIN_REMOVED_SHARE) timesS.push(timeMs / 1000 / removedShare);
  }
  return timesS.sort((a, b) => a - b)[(timesS.length - 1) >> 1];
}

/** Gives each seated player the time by which they are usually slower than the fastest. */
export async function suggestHeadStarts(tx: Transaction, { runs, rules }: RaceGame): Promise<HeadStartList> {
  const estimates: { playerId: string; timeS: number }[] = [];
  for (const { playerId } of runs.filter((run) => run.kind === 'player')) {
    const timeS = await estimateClearTimeS(tx, playerId, rules);
    if (timeS !== undefined) estimates.push({ playerId, timeS });
  }
  if (estimates.length < 2) return [];
  const fastestS = Math.min(...estimates.map(({ timeS }) => timeS));
  return estimates.map(({ playerId, timeS }) => ({
    playerId,
    headStartS: Math.min(MAX_HEAD_START_S, Math.round((timeS - fastestS) / ROUNDING_S) * ROUNDING_S),
  }));
}
