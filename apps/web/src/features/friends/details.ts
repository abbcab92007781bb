import type { Friend, Opponent } from '@pyramid/core/protocol';
import { formatVariantName, m } from '@pyramid/messages';
import { formatDuration } from '../../lib/i18n/format.ts';

/** Example: "You lead 3–1". */
export function formatRecord({ wins, losses }: Opponent): string {
  if (wins === losses) return m.friends_recordLevel({ wins, losses });
  return wins > losses ? m.friends_recordAhead({ wins, losses }) : m.friends_recordBehind({ wins, losses });
}

/** Examples: "Pyramid daily: 2:14", "Giza daily: 3 cards left". */
export function formatDailyResult({ variant, fewestLeft, timeMs }: Friend['dailies'][number]): string {
  const inputs = { variant: formatVariantName(variant), count: fewestLeft, time: formatDuration(timeMs) };
  return m.friends_dailyResult(inputs);
}
