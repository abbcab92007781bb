import {
  type Card,
  getRank,
  getSuit,
  getValue,
  type Rank,
  type RuleOption,
  type RuleSet,
  type Suit,
  type Variant,
} from '@pyramid/core/rules';
import * as m from '../generated/messages/_index.js';
import type { Locale } from '../generated/runtime.js';

/** The server passes `locale`. The web app omits it and gets the page's locale. */
export interface MessageOptions {
  readonly locale?: Locale;
}

type NameMessage = (inputs?: Record<string, never>, options?: MessageOptions) => string;

const VARIANT_MESSAGES: Record<Variant, NameMessage> = {
  pyramid: m.rules_variantPyramid,
  relaxed: m.rules_variantRelaxed,
  'tuts-tomb': m.rules_variantTutsTomb,
  apophis: m.rules_variantApophis,
  giza: m.rules_variantGiza,
  dozen: m.rules_variantDozen,
};

const OPTION_MESSAGES: Record<RuleOption, NameMessage> = {
  'no-cover': m.rules_optionNoCover,
  'passes=1': m.rules_optionPasses1,
  'passes=2': m.rules_optionPasses2,
  'passes=3': m.rules_optionPasses3,
  'open-stock': m.rules_optionOpenStock,
  'clear-all': m.rules_optionClearAll,
};

/** The other ranks are named by their value. */
const RANK_MESSAGES: Partial<Record<Rank, NameMessage>> = {
  A: m.rules_rankAce,
  J: m.rules_rankJack,
  Q: m.rules_rankQueen,
  K: m.rules_rankKing,
};

const SUIT_MESSAGES: Record<Suit, NameMessage> = {
  c: m.rules_suitClubs,
  d: m.rules_suitDiamonds,
  h: m.rules_suitHearts,
  s: m.rules_suitSpades,
};

export const formatVariantName = (variant: Variant, options?: MessageOptions): string =>
  VARIANT_MESSAGES[variant]({}, options);

export const formatOptionName = (option: RuleOption, options?: MessageOptions): string =>
  OPTION_MESSAGES[option]({}, options);

/** Example: "Apophis, no covering match, three passes". */
export const formatRuleSetName = (rules: RuleSet, options?: MessageOptions): string =>
  [
    formatVariantName(rules.variant, options),
    ...rules.options.map((option) => formatOptionName(option, options)),
  ].join(m.common_listSeparator({}, options));

/** Examples: "queen", "10". */
export const formatRankName = (card: Card, options?: MessageOptions): string =>
  RANK_MESSAGES[getRank(card)]?.({}, options) ?? String(getValue(card));

/** Example: "10 of hearts". */
export const formatCardName = (card: Card, options?: MessageOptions): string =>
  m.rules_cardName(
    { rank: formatRankName(card, options), suit: SUIT_MESSAGES[getSuit(card)]({}, options) },
    options,
  );
