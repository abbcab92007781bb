import { OPTION_IDS, parseRuleSet, type RuleSet, VARIANT_IDS } from '../../rules/index.ts';

const OPTION_LISTS = OPTION_IDS.reduce<string[][]>(
  (lists, option) => [...lists, ...lists.map((list) => [...list, option])],
  [[]],
);

/** Each variant with each combination of options that the rules allow. */
export const ALL_RULE_SETS: readonly RuleSet[] = VARIANT_IDS.flatMap((variant) =>
  OPTION_LISTS.map((options) => parseRuleSet([variant, ...options].join(','))).flatMap((rules) =>
    rules.ok ? [rules.value] : [],
  ),
);
