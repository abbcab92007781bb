import { type Card, isCard, UNSEEN } from './cards.ts';
import { createSuccess, truncateInput, createFailure, type Result } from './result.ts';

const SUIT_LETTERS: Record<string, string> = {
  '♣': 'c',
  '♧': 'c',
  '♦': 'd',
  '♢': 'd',
  '♥': 'h',
  '♡': 'h',
  '♠': 's',
  '♤': 's',
};

/** Matches a card, with an optional inner space or emoji variation selector, or else any other token. */
const CARD_OR_WORD = /(10|[2-9atjqk]) ?([cdhs♣♧♦♢♥♡♠♤])[\ufe0e\ufe0f]?|\?\?|[^\s,;|+/"'[\]-]+/giu;
const WORD = /[^\s,;|+/"'[\]-]+/gu;

/** Accepts any case, `10` or `T`, suit letters or symbols, and the common separators. */
export function parseCards(text: string): Result<(Card | typeof UNSEEN)[], 'invalid-card'> {
  const cards: (Card | typeof UNSEEN)[] = [];
  for (const { 0: match, 1: rank = '', 2: suit = '', index } of text.matchAll(CARD_OR_WORD)) {
    const card = (rank === '10' ? 'T' : rank.toUpperCase()) + (SUIT_LETTERS[suit] ?? suit.toLowerCase());
    if (isCard(card)) cards.push(card);
    else if (match === UNSEEN) cards.push(UNSEEN);
    else return createFailure('invalid-card', { text: truncateInput(findWordAt(text, index)) });
  }
  return createSuccess(cards);
}

function findWordAt(text: string, index: number): string {
  for (const word of text.matchAll(WORD)) if (word.index + word[0].length > index) return word[0];
  return text;
}
