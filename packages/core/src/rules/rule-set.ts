import {
  createSuccess,
  truncateInput,
  createFailure,
  type Result,
  type RuleSetFailureCode,
  unwrapResult,
} from './result.ts';
import {
  type Mechanics,
  OPTION_IDS,
  OPTIONS,
  type RuleOption,
  type Variant,
  VARIANT_IDS,
  VARIANTS,
} from './variants.ts';

export interface RuleSet extends Mechanics {
  /** The canonical notation, with the options in `OPTION_IDS` order: `apophis,no-cover,passes=3`. */
  readonly id: string;
  readonly variant: Variant;
  readonly options: readonly RuleOption[];
}

export const hasStock = (rules: Mechanics): boolean => rules.wastePiles > 0;

/** Parses a variant and its options, in any case, order and spacing. */
export function parseRuleSet(text: string): Result<RuleSet, RuleSetFailureCode> {
  const [first = '', ...words] = text
    .toLowerCase()
    .split(/[,;]/)
    .map((word) => word.replace(/\s/g, ''))
    .filter(Boolean);

  const variant = VARIANT_IDS.find((id) => id === first);
  if (!variant) return createFailure('unknown-variant', { text: truncateInput(first) });

  const unknown = words.find((word) => !Object.hasOwn(OPTIONS, word));
  if (unknown) return createFailure('unknown-option', { text: truncateInput(unknown) });

  return buildRuleSet(
    variant,
    OPTION_IDS.filter((option) => words.includes(option)),
  );
}

/** Throws if `id` is invalid. Use `parseRuleSet` for untrusted input. */
export const getRuleSet = (id: string): RuleSet => unwrapResult(parseRuleSet(id));

function buildRuleSet(variant: Variant, options: readonly RuleOption[]): Result<RuleSet, RuleSetFailureCode> {
  const rules = options.reduce<RuleSet>((base, option) => ({ ...base, ...OPTIONS[option] }), {
    ...VARIANTS[variant],
    id: [variant, ...options].join(','),
    variant,
    options,
  });

  if (!hasStock(rules) && options.length > 0) {
    return createFailure('options-without-stock', { variant, options });
  }
  const passLimits = options.filter((option) => 'passes' in OPTIONS[option]);
  if (passLimits.length > 1) return createFailure('conflicting-pass-limits', { options: passLimits });
  if (rules.openStock && rules.wastePiles > 1) {
    return createFailure('open-stock-with-several-piles', { variant, wastePileCount: rules.wastePiles });
  }
  if (options.includes('clear-all') && !rules.openStock && rules.wastePiles === 1) {
    return createFailure('clear-all-unreachable');
  }
  return createSuccess(rules);
}
