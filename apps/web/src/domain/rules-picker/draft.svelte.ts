import { OPTION_IDS, parseRuleSet, type RuleOption, type RuleSet, type Variant } from '@pyramid/core/rules';
import { PASS_LIMITS } from './descriptions.ts';

type PassLimit = (typeof PASS_LIMITS)[number]['value'] | null;

const isPassLimit = (option: RuleOption): option is NonNullable<PassLimit> =>
  PASS_LIMITS.some(({ value }) => value === option);

/** The selection in RulesDialog. `rules` is a failure while the options are incompatible. */
export class RulesDraft {
  variant: Variant;
  options: readonly RuleOption[];
  /** The chosen options that `variant` does not allow. They return with a variant that does. */
  omittedOptions = $state.raw<readonly RuleOption[]>([]);
  readonly rules = $derived.by(() => parseRuleSet([this.variant, ...this.options].join()));

  constructor({ variant, options }: RuleSet) {
    this.variant = $state(variant);
    this.options = $state.raw(options);
  }

  get passLimit(): PassLimit {
    return this.options.find(isPassLimit) ?? null;
  }

  set passLimit(limit: PassLimit) {
    this.omittedOptions = this.omittedOptions.filter((option) => !isPassLimit(option));
    this.options = [...this.options.filter((option) => !isPassLimit(option)), ...(limit ? [limit] : [])];
  }

  /** Returns the rule set with `option` enabled, or undefined if that combination is invalid. */
  previewOption(option: RuleOption): RuleSet | undefined {
    const rules = parseRuleSet([this.variant, ...this.options, option].join());
    return rules.ok ? rules.value : undefined;
  }

  loadRules({ variant, options }: RuleSet): void {
    this.variant = variant;
    this.options = options;
    this.omittedOptions = [];
  }

  /** Keeps each chosen option that `variant` allows, and moves the others to `omittedOptions`. */
  selectVariant(variant: Variant): void {
    const chosenOptions = OPTION_IDS.filter((option) =>
      [...this.options, ...this.omittedOptions].includes(option),
    );
    this.variant = variant;
    this.options = [];
    for (const option of chosenOptions) if (this.previewOption(option)) this.setOption(option, true);
    this.omittedOptions = chosenOptions.filter((option) => !this.options.includes(option));
  }

  setOption(option: RuleOption, isEnabled: boolean): void {
    this.omittedOptions = this.omittedOptions.filter((other) => other !== option);
    this.options = [...this.options.filter((other) => other !== option), ...(isEnabled ? [option] : [])];
  }
}
