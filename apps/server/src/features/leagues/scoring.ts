import { setImmediate } from 'node:timers/promises';
import type { LeagueDay, LeagueStandings } from '@pyramid/core/protocol';
import type { DayResult, MemberResults } from './table-queries.ts';

interface Placing {
  readonly rank: number;
  /** One for playing, and one for each member beaten. */
  readonly points: number;
}

/** Sorts `results` in place, lowest `sortKey` first, and pairs each with its placing. Equal keys share one. */
function assignPlacings<Result extends { sortKey: number }>(results: Result[]): [Result, Placing][] {
  results.sort((a, b) => a.sortKey - b.sortKey);
  let placing: Placing = { rank: 1, points: 1 };
  return results.map((result, index) => {
    if (result.sortKey !== results[index - 1]?.sortKey) {
      let tieEnd = index + 1;
      while (results[tieEnd]?.sortKey === result.sortKey) tieEnd += 1;
      placing = { rank: index + 1, points: 1 + results.length - tieEnd };
    }
    return [result, placing];
  });
}

/** Tied results are in the order in which they ended. */
export const buildDayEntries = (results: readonly DayResult[]): LeagueDay['entries'] =>
  assignPlacings(results.toSorted((a, b) => a.arrival - b.arrival)).map(([result, placing]) => ({
    ...result,
    ...placing,
  }));

/** Members with equal points and wins keep the order of `members`. It yields to the event loop after each day. */
export async function buildStandings(members: readonly MemberResults[]): Promise<LeagueStandings['entries']> {
  const totals = members
    .filter(({ days }) => days.length > 0)
    .map((member) => ({ member, won: 0, points: 0 }));
  const playedDays = new Set<number>();
  for (const { days } of members) for (const day of days) playedDays.add(day);

  for (const day of playedDays) {
    const results = totals
      .map((total) => ({ total, sortKey: total.member.sortKeys[total.member.days.indexOf(day)] ?? NaN }))
      .filter(({ sortKey }) => !Number.isNaN(sortKey));
    for (const [{ total }, { rank, points }] of assignPlacings(results)) {
      total.points += points;
      if (rank === 1) total.won += 1;
    }
    await setImmediate();
  }

  const ordered = totals.sort((a, b) => b.won - a.won).map((total) => ({ total, sortKey: -total.points }));
  return assignPlacings(ordered).map(([{ total }, { rank }]) => {
    const { playerId, name, tag, days } = total.member;
    return { playerId, name, tag, rank, played: days.length, won: total.won, points: total.points };
  });
}
