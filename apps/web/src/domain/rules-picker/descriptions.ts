import type { PRESETS, RuleOption, Variant } from '@pyramid/core/rules';
import { formatOptionName, formatVariantName, m } from '@pyramid/messages';
import { formatList } from '../../lib/i18n/format.ts';

export const VARIANT_DESCRIPTIONS: Record<Variant, () => string> = {
  pyramid: m.rulesPicker_describePyramid,
  relaxed: m.rulesPicker_describeRelaxed,
  'tuts-tomb': m.rulesPicker_describeTutsTomb,
  apophis: m.rulesPicker_describeApophis,
  giza: m.rulesPicker_describeGiza,
  dozen: m.rulesPicker_describeDozen,
};

/** Returns '' if `omittedOptions` is empty. */
export function describeOmittedOptions(variant: Variant, omittedOptions: readonly RuleOption[]): string {
  const options = formatList(omittedOptions.map((option) => formatOptionName(option)));
  return options && m.rulesPicker_omittedOptions({ variant: formatVariantName(variant), options });
}

export const OPTION_SWITCHES = [
  { option: 'no-cover', label: m.rulesPicker_noCover, description: m.rulesPicker_describeNoCover },
  { option: 'open-stock', label: m.rulesPicker_openStock, description: m.rulesPicker_describeOpenStock },
  { option: 'clear-all', label: m.rulesPicker_clearAll, description: m.rulesPicker_describeClearAll },
] as const;

export const PASS_LIMITS = [
  { value: 'passes=1', label: '1' },
  { value: 'passes=2', label: '2' },
  { value: 'passes=3', label: '3' },
] as const;

export const PRESET_NAMES: Record<(typeof PRESETS)[number], () => string> = {
  'pyramid,no-cover,passes=3,open-stock': m.rulesPicker_presetMicrosoft,
  'pyramid,no-cover,passes=3,open-stock,clear-all': m.rulesPicker_presetPysolPyramid,
  'apophis,no-cover,passes=3,clear-all': m.rulesPicker_presetPysolApophis,
};
