import {
  createSuccess,
  MAX_DEAL_NUMBER,
  type Move,
  createNumberedDeck,
  parseMove,
  parseKnownDeck,
  truncateInput,
  replayMoves,
  type RuleSet,
  type KnownDeck,
} from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import {
  formatFailure,
  localizeFailure,
  createLocalizedFailure,
  type LocalizedResult,
} from '../../lib/i18n/failures.ts';

/** The content of a game link: a deal and optional moves. */
export interface LinkedGame {
  readonly rules: RuleSet;
  readonly deck: KnownDeck;
  /** Set only for a numbered deal. */
  readonly dealNumber?: number | null;
  readonly moves?: readonly Move[];
}

/** `deal=42` or `deck=7hTd…`, then any moves: `&moves=draw.6c7h.Kd`. No character in it needs escaping. */
export function buildDealQuery({ deck, dealNumber, moves = [] }: LinkedGame): string {
  const deckQuery = dealNumber ? `deal=${dealNumber}` : `deck=${deck.join('')}`;
  return moves.length > 0 ? `${deckQuery}&moves=${moves.join('.').replaceAll('+', '')}` : deckQuery;
}

export const buildGameQuery = (game: LinkedGame): string => `rules=${game.rules.id}&${buildDealQuery(game)}`;

export const formatDealName = ({ dealNumber }: LinkedGame): string =>
  dealNumber ? m.deal_numberedName({ dealNumber }) : m.deal_unnumberedName();

export function parseDealQuery(
  rules: RuleSet,
  query: URLSearchParams,
): LocalizedResult<Required<LinkedGame>> {
  const dealParam = query.get('deal');
  const dealNumber = dealParam === null ? createSuccess(null) : parseDealNumber(dealParam);
  if (!dealNumber.ok) return dealNumber;
  const deck = dealNumber.value
    ? createSuccess(createNumberedDeck(dealNumber.value))
    : parseKnownDeck(query.get('deck') ?? '');
  if (!deck.ok) return localizeFailure(deck);

  const moves: Move[] = [];
  for (const text of query.get('moves')?.split('.') ?? []) {
    const move = parseMove(text);
    if (!move.ok) return localizeFailure(move);
    moves.push(move.value);
  }
  const run = replayMoves(rules, deck.value, moves);
  if (!run.ok)
    return createLocalizedFailure(m.deal_illegalMove({ moveNumber: run.at + 1, reason: formatFailure(run) }));
  return createSuccess({ rules, deck: deck.value, dealNumber: dealNumber.value, moves });
}

/** Parses "1234", "#1234", "1,234" or "Deal 1234". */
export function parseDealNumber(text: string): LocalizedResult<number> {
  const digits = text.trim().replace(/^(deal\s*)?#?|[, ](?=\d{3}\b)/gi, '');
  const number = /^\d+$/.test(digits) ? Number(digits) : 0;
  return number >= 1 && number <= MAX_DEAL_NUMBER
    ? createSuccess(number)
    : createLocalizedFailure(
        m.deal_invalidNumber({ text: truncateInput(text.trim()), maxDealNumber: MAX_DEAL_NUMBER }),
      );
}

export const getHashParams = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The game is in the URL fragment, which is not sent to the server, so no request size limit applies. */
export const buildReviewPath = (game: LinkedGame): string => `/review#${buildGameQuery(game)}`;
