import { createHash, randomInt } from 'node:crypto';

const ADJECTIVES =
  'Amber Bold Brave Bright Calm Clever Dusty Eager Gentle Gilded Golden Keen Lapis Lucky Merry Noble Nimble Quiet Royal Sandy Sunlit Swift Wily Wise'.split(
    ' ',
  );
const NOUNS =
  'Bee Camel Cat Cobra Crane Egret Falcon Fennec Gazelle Gecko Heron Hoopoe Ibex Ibis Jackal Lion Lotus Lynx Oryx Owl Scarab Scribe Sphinx Swallow'.split(
    ' ',
  );

const composeName = (pickIndex: (bound: number) => number): string =>
  `${ADJECTIVES[pickIndex(ADJECTIVES.length)]} ${NOUNS[pickIndex(NOUNS.length)]} ${10 + pickIndex(90)}`;

export const generatePlayerName = (): string => composeName((bound) => randomInt(bound));

/** Deterministic for a given id. */
export function generateLeagueName(id: string): string {
  const digest = createHash('sha256').update(id).digest();
  let offset = 0;
  return `Team ${composeName((bound) => digest.readUInt8(offset++) % bound)}`;
}
