import type { Score } from '@pyramid/core/protocol';
import { m } from '@pyramid/messages';
import { formatDuration } from '../../lib/i18n/format.ts';

/** Examples: "2:14", "3 cards left". */
export const formatScoreToBeat = ({ fewestLeft, timeMs }: Score): string =>
  fewestLeft === 0 ? formatDuration(timeMs) : m.challengeLink_cardsLeft({ count: fewestLeft });
