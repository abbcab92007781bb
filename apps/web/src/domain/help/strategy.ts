import type { RuleSet, Variant } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';

export interface Tip {
  readonly title: () => string;
  readonly text: () => string;
}

const COUNT_PARTNERS_TIP: Tip = { title: m.help_tipCountPartnersTitle, text: m.help_tipCountPartnersText };

const BURIED_PARTNERS_TIP: Tip = { title: m.help_tipBuriedPartnersTitle, text: m.help_tipBuriedPartnersText };

const TIPS_BY_VARIANT: Record<Variant, readonly Tip[]> = {
  pyramid: [
    { title: m.help_tipPyramidFirstTitle, text: m.help_tipPyramidFirstText },
    COUNT_PARTNERS_TIP,
    BURIED_PARTNERS_TIP,
    { title: m.help_tipExposeMostTitle, text: m.help_tipExposeMostText },
  ],
  relaxed: [
    { title: m.help_tipTallColumnsTitle, text: m.help_tipTallColumnsText },
    { title: m.help_tipShortColumnsTitle, text: m.help_tipShortColumnsText },
    COUNT_PARTNERS_TIP,
  ],
  'tuts-tomb': [
    { title: m.help_tipBothPilesTitle, text: m.help_tipBothPilesText },
    { title: m.help_tipWastePairsTitle, text: m.help_tipWastePairsText },
    COUNT_PARTNERS_TIP,
    BURIED_PARTNERS_TIP,
  ],
  apophis: [
    { title: m.help_tipDrawChainTitle, text: m.help_tipDrawChainText },
    { title: m.help_tipNextPassTitle, text: m.help_tipNextPassText },
    COUNT_PARTNERS_TIP,
    BURIED_PARTNERS_TIP,
  ],
  giza: [
    { title: m.help_tipApexFirstTitle, text: m.help_tipApexFirstText },
    { title: m.help_tipSafeRemovalsTitle, text: m.help_tipSafeRemovalsText },
    { title: m.help_tipSharedReserveTitle, text: m.help_tipSharedReserveText },
  ],
  dozen: [
    { title: m.help_tipPairSixesTitle, text: m.help_tipPairSixesText },
    { title: m.help_tipBlockingKingsTitle, text: m.help_tipBlockingKingsText },
    { title: m.help_tipEvenReservesTitle, text: m.help_tipEvenReservesText },
  ],
};

const LIMITED_PASSES_TIP: Tip = { title: m.help_tipLimitedPassesTitle, text: m.help_tipLimitedPassesText };

const CLEAR_ALL_TIP: Tip = { title: m.help_tipClearAllTitle, text: m.help_tipClearAllText };

export const getTips = ({ variant, options, passes, wastePiles }: RuleSet): Tip[] => [
  ...TIPS_BY_VARIANT[variant],
  ...(wastePiles > 0 && passes < Infinity ? [LIMITED_PASSES_TIP] : []),
  ...(options.includes('clear-all') ? [CLEAR_ALL_TIP] : []),
];
