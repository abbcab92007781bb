import type { GameView } from '@pyramid/core/protocol';
import { m } from '@pyramid/messages';
import { formatDay } from '../../lib/i18n/dates.ts';
import { buildDailyPath } from '../daily-deal/variants.ts';
import { sortOwnFirst } from './standings.ts';
import type { Racer } from '../game-sync/racers.ts';

function formatGameKind({ kind, race, day, challenge }: GameView, racers: readonly Racer[]): string {
  if (kind === 'daily') return m.racers_subtitleDaily({ day: formatDay(day) });
  if (kind === 'challenge') {
    if (!challenge) return m.racers_subtitleGhostRun();
    return challenge.ranked ? m.racers_subtitleChallenge() : m.racers_subtitleUnrankedChallenge();
  }
  if (race.rated) return m.racers_subtitleRatedMatch();
  if (race.round === 1) return m.racers_subtitleRace();
  const winCounts = sortOwnFirst(racers).map(({ wins }) => wins);
  return winCounts.length === 2
    ? m.racers_subtitleRoundWithScore({ round: race.round, score: winCounts.join('–') })
    : m.racers_subtitleRound({ round: race.round });
}

export function formatGameSubtitle(
  view: GameView,
  spectatorCount: number,
  racers: readonly Racer[] = [],
): string {
  const kind = formatGameKind(view, racers);
  return spectatorCount > 0
    ? m.racers_subtitleWithSpectators({ subtitle: kind, count: spectatorCount })
    : kind;
}

export function getBackPath({ kind, rules, day, challenge }: GameView, isPlayer: boolean): string {
  if (kind === 'daily') return buildDailyPath(rules, day);
  if (challenge) return `/c/${challenge.id}`;
  return isPlayer ? '/race' : '/watch';
}
