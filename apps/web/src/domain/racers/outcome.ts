import { m } from '@pyramid/messages';
import { formatDuration, formatTimeGap } from '../../lib/i18n/format.ts';
import { formatRacerName } from './names.ts';
import type { Racer } from '../game-sync/racers.ts';

type Finisher = Pick<
  Racer,
  'name' | 'tag' | 'kind' | 'isYou' | 'moves' | 'place' | 'fewestLeft' | 'end' | 'scored'
>;

export const sortByPlace = <Placed extends Finisher>(racers: readonly Placed[]): Placed[] =>
  racers.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));

const getTimeMs = ({ scored }: Finisher): number => scored?.timeMs ?? 0;

/** Describes who won a finished race, and why. */
export function describeOutcome(racers: readonly Finisher[]): { headline: string; explanation: string } {
  const [winner, runnerUp] = sortByPlace(racers);
  if (!winner || !runnerUp) throw new RangeError(`racers.length=${racers.length}, expected at least 2`);
  if (winner.end === 'void') return { headline: m.racers_headlineVoid(), explanation: explainVoid(racers) };
  if (runnerUp.place === 1)
    return { headline: m.racers_headlineTie(), explanation: m.racers_tie({ count: winner.fewestLeft }) };
  const explanation = explainWin(winner, runnerUp);
  const isTimeExpired = winner.fewestLeft > 0 && (winner.end === 'time' || runnerUp.end === 'time');
  return {
    headline: winner.isYou
      ? m.racers_headlineViewerWon()
      : m.racers_headlineRacerWon({ name: formatRacerName(winner) }),
    explanation: isTimeExpired ? m.racers_timeExpired({ explanation }) : explanation,
  };
}

function explainVoid(racers: readonly Finisher[]): string {
  const [idleRacer, secondIdleRacer] = racers.filter((racer) => !racer.moves?.length);
  if (!idleRacer || secondIdleRacer) return m.racers_voidBothIdle();
  return idleRacer.isYou
    ? m.racers_voidViewerIdle()
    : m.racers_voidRacerIdle({ name: formatRacerName(idleRacer) });
}

function explainWin(winner: Finisher, runnerUp: Finisher): string {
  const inputs = {
    viewer: winner.isYou ? 'winner' : runnerUp.isYou ? 'runnerUp' : 'other',
    winner: formatRacerName(winner),
    runnerUp: formatRacerName(runnerUp),
    count: winner.fewestLeft,
    runnerUpCount: runnerUp.fewestLeft,
  };
  if (winner.fewestLeft === 0)
    return m.racers_wonByClearing({ ...inputs, time: formatDuration(getTimeMs(winner), { tenths: true }) });
  if (winner.fewestLeft === runnerUp.fewestLeft) {
    return m.racers_wonOnTime({ ...inputs, gap: formatTimeGap(getTimeMs(winner), getTimeMs(runnerUp)) });
  }
  return runnerUp.end === 'finished' ? m.racers_wonOnCardsAfterFinish(inputs) : m.racers_wonOnCards(inputs);
}
