import { type RuleSet, WINNABLE_SHARES } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';

/** Example: "83%". `WINNABLE_SHARES` has an entry for every valid rule set. */
export function formatWinnableShare({ id }: RuleSet): string {
  const share = WINNABLE_SHARES[id] ?? NaN;
  // Use one decimal near the limits, so that the value does not round to 0% or 100%.
  return `${(100 * share).toFixed(share > 0.99 || share < 0.01 ? 1 : 0)}%`;
}

/** Appends the winnable share of `rules` to `description`, unless `rules` is undefined. */
export const appendWinnableShare = (description: string, rules: RuleSet | undefined): string =>
  rules
    ? m.rulesPicker_descriptionWithWinRate({ description, percent: formatWinnableShare(rules) })
    : description;
