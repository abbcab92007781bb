// Separate from link.ts, which is in the first load.
import { parseRuleSet } from '@pyramid/core/rules';
import { type LocalizedResult, localizeFailure } from '../../lib/i18n/failures.ts';
import { buildGameQuery, type LinkedGame, parseDealQuery } from './link.ts';

export const buildRacePath = (deal: LinkedGame): string => `/race?${buildGameQuery(deal)}`;

export function parseGameQuery(query: URLSearchParams): LocalizedResult<Required<LinkedGame>> {
  const rules = parseRuleSet(query.get('rules') ?? 'pyramid');
  return rules.ok ? parseDealQuery(rules.value, query) : localizeFailure(rules);
}
