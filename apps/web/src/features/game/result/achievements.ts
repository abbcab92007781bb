import Crown from '@lucide/svelte/icons/crown';
import Flame from '@lucide/svelte/icons/flame';
import Swords from '@lucide/svelte/icons/swords';
import Target from '@lucide/svelte/icons/target';
import Timer from '@lucide/svelte/icons/timer';
import { m } from '@pyramid/messages';
import type { Medal } from '../../../domain/celebration/medal.ts';
import type { Racer } from '../../../domain/game-sync/racers.ts';
import { formatTimeGap } from '../../../lib/i18n/format.ts';

type Finisher = Pick<Racer, 'fewestLeft' | 'scored' | 'wins' | 'place'>;

/** What is known about the viewer's game. A fact that does not apply to it, or has not loaded, is undefined. */
export interface ResultFacts {
  readonly racer: Finisher;
  /** The time that the viewer waited for a rival's head start. A personal best excludes it. */
  readonly delayMs?: number;
  /** The proven fewest moves that win. */
  readonly par?: number | null;
  /** The viewer's fastest earlier clear under the same rules. */
  readonly previousBestMs?: number | null;
  /** The daily streak that this run is part of. */
  readonly streak?: number;
  readonly standing?: { readonly rank: number; readonly total: number };
  /** From the second round of a room: the greatest win count among the other racers. */
  readonly rivalWins?: number;
}

/** Sorted from the rarest to the most common. */
export function listAchievements({
  racer,
  delayMs = 0,
  par,
  previousBestMs,
  streak = 0,
  standing,
  rivalWins,
}: ResultFacts): Medal[] {
  const clear = racer.fewestLeft === 0 ? racer.scored : undefined;
  const achievements: Medal[] = [];
  if (clear && par && clear.moves <= par)
    achievements.push({ icon: Target, title: m.game_parTitle(), detail: m.game_parDetail() });
  if (clear && previousBestMs && clear.timeMs - delayMs < previousBestMs) {
    const detail = m.game_recordDetail({ gap: formatTimeGap(clear.timeMs - delayMs, previousBestMs) });
    achievements.push({ icon: Timer, title: m.game_recordTitle(), detail });
  }
  if (clear && standing?.rank === 1 && standing.total > 1) {
    const detail = m.game_firstPlaceDetail({ count: standing.total - 1 });
    achievements.push({ icon: Crown, title: m.game_firstPlaceTitle(), detail });
  }
  if (clear && streak > 0) {
    const detail = m.game_streakDetail({ count: streak });
    achievements.push({ icon: Flame, title: m.daily_streak({ count: streak }), detail });
  }
  if (racer.place === 1 && rivalWins !== undefined) {
    const state = racer.wins > rivalWins ? 'ahead' : racer.wins === rivalWins ? 'level' : 'behind';
    achievements.push({
      icon: Swords,
      title: `${racer.wins}–${rivalWins}`,
      detail: m.game_seriesDetail({ state }),
    });
  }
  return achievements;
}
