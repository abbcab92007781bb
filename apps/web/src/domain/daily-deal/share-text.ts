import type { Leaderboard } from '@pyramid/core/protocol';
import { hasStock, type RuleSet } from '@pyramid/core/rules';
import { formatRuleSetName, m } from '@pyramid/messages';
import { formatDuration, formatOrdinal } from '../../lib/i18n/format.ts';
import { buildDailyPath } from './variants.ts';

type Standing = Pick<Leaderboard, 'day' | 'total' | 'par' | 'you'>;

/** Builds the viewer's shareable result, which reveals no card or move. Returns '' if `you` is missing. */
export function buildShareText(rules: RuleSet, { day, total, par, you }: Standing, origin: string): string {
  if (!you) return '';
  return [
    m.dailyDeal_shareTitle({ ruleSet: formatRuleSetName(rules), day }),
    formatScoreLine(rules, you, par),
    m.dailyDeal_shareRank({ rank: formatOrdinal(you.rank), total }),
    origin + buildDailyPath(rules.id),
  ].join('\n');
}

function formatScoreLine(
  rules: RuleSet,
  { fewestLeft, timeMs, moves, undos }: NonNullable<Standing['you']>,
  par: Standing['par'],
): string {
  if (fewestLeft > 0) return m.dailyDeal_shareCardsLeft({ count: fewestLeft });
  const time = formatDuration(timeMs);
  if (!hasStock(rules)) return m.dailyDeal_shareClearedWithUndos({ time, count: undos });
  return par
    ? m.dailyDeal_shareClearedWithPar({ time, count: moves, par })
    : m.dailyDeal_shareClearedWithMoves({ time, count: moves });
}
