import { m } from '@pyramid/messages';
import { formatOrdinal } from '../../lib/i18n/format.ts';
import type { Racer } from '../game-sync/racers.ts';

/** Returns the racer with the lowest `fewestLeft`, or undefined on a tie. */
export const findLeader = <Scored extends Pick<Racer, 'fewestLeft'>>(racers: readonly Scored[]) =>
  racers.find((racer) => racers.every((other) => other === racer || other.fewestLeft > racer.fewestLeft));

export const sortOwnFirst = (racers: readonly Racer[]): Racer[] =>
  racers.toSorted((a, b) => Number(b.isYou) - Number(a.isYou));

/** Sorts by `fewestLeft`, then by `place`, which is null until the server assigns it. */
export const sortByStanding = (racers: readonly Racer[]): Racer[] =>
  racers.toSorted((a, b) => a.fewestLeft - b.fewestLeft || (a.place ?? 0) - (b.place ?? 0));

/** Examples: "3rd", or "=3rd" while another racer has the same score. */
export function formatPlace(racer: Racer, racers: readonly Racer[]): string {
  if (racer.place) return formatOrdinal(racer.place);
  const betterRacers = racers.filter((other) => other.fewestLeft < racer.fewestLeft);
  const isTied = racers.some((other) => other !== racer && other.fewestLeft === racer.fewestLeft);
  const place = formatOrdinal(betterRacers.length + 1);
  return isTied ? m.racers_tiedPlace({ place }) : place;
}
