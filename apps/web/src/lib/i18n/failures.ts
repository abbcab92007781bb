import {
  DECK_SIZE,
  type Failure,
  type FailureCode,
  type FailureParams,
  formatDeck,
  type Success,
} from '@pyramid/core/rules';
import { formatCardName, formatRankName, formatVariantName, m } from '@pyramid/messages';

/** One formatter for each key of `Params`. A missing key or parameter fails the type check. */
export type Formatters<Params> = { readonly [Key in keyof Params]: (params: Params[Key]) => string };

export const FAILURE_FORMATTERS: Formatters<FailureParams> = {
  'already-won': m.errors_alreadyWon,
  'no-stock': m.errors_noStock,
  'stock-empty': m.errors_stockEmpty,
  'stock-not-empty': m.errors_stockNotEmpty,
  'waste-empty': m.errors_wasteEmpty,
  'no-passes-left': m.errors_noPassesLeft,
  'nothing-to-undo': m.errors_nothingToUndo,
  'no-card-selected': m.errors_noCardSelected,
  'same-card': m.errors_sameCard,
  'card-removed': ({ card }) => m.errors_cardRemoved({ card: formatCardName(card) }),
  'card-covered': ({ card }) => m.errors_cardCovered({ card: formatCardName(card) }),
  'card-unavailable': ({ card }) => m.errors_cardUnavailable({ card: formatCardName(card) }),
  'partner-required': ({ card }) => m.errors_partnerRequired({ rank: formatRankName(card) }),
  'wrong-sum': (params) => m.errors_wrongSum({ ...params, sum: params.firstValue + params.secondValue }),
  'invalid-move': m.errors_invalidMove,
  'invalid-card': m.errors_invalidCard,
  'invalid-deck': ({ cardCount, repeated, missing }) =>
    [
      cardCount !== DECK_SIZE && m.errors_deckSize({ deckSize: DECK_SIZE, cardCount }),
      repeated.length > 0 && m.errors_deckRepeated({ cards: formatDeck(repeated) }),
      missing.length > 0 && m.errors_deckMissing({ cards: formatDeck(missing) }),
    ]
      .filter(Boolean)
      .join(' '),
  'unseen-cards': m.errors_unseenCards,
  'unknown-variant': ({ text }) => m.errors_unknownVariant({ text }),
  'unknown-option': ({ text }) => m.errors_unknownOption({ text }),
  'options-without-stock': ({ variant }) =>
    m.errors_optionsWithoutStock({ variant: formatVariantName(variant) }),
  'conflicting-pass-limits': () => m.errors_conflictingPassLimits(),
  'open-stock-with-several-piles': ({ variant, wastePileCount }) =>
    m.errors_openStockWithSeveralPiles({ variant: formatVariantName(variant), wastePileCount }),
  'clear-all-unreachable': m.errors_clearAllUnreachable,
};

/** Returns the text that a player reads for a failure of the rules. */
export const formatFailure = <Code extends FailureCode>({ code, params }: Failure<Code>): string =>
  FAILURE_FORMATTERS[code](params);

export interface LocalizedFailure {
  readonly ok: false;
  /** Text from the message catalog. */
  readonly reason: string;
}

/** The result of validating a player's input in the web app. */
export type LocalizedResult<Value> = Success<Value> | LocalizedFailure;

export const createLocalizedFailure = (reason: string): LocalizedFailure => ({ ok: false, reason });

export const localizeFailure = (failure: Failure): LocalizedFailure =>
  createLocalizedFailure(formatFailure(failure));
