import { m } from '@pyramid/messages';
import { formatRacerName } from '../../domain/racers/names.ts';
import type { Racer } from '../../domain/game-sync/racers.ts';
import { describeOutcome } from '../../domain/racers/outcome.ts';

/** A short description of the outcome of a race or a daily run. */
export function formatHeadline(racers: readonly Racer[]): string {
  const [firstRacer, opponent] = racers;
  if (!firstRacer || opponent) return describeOutcome(racers).headline;
  return m.watch_dailyOutcome({ name: formatRacerName(firstRacer), count: firstRacer.fewestLeft });
}
