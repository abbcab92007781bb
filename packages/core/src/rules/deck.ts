import { type Card, CARDS, DECK_SIZE, UNSEEN } from './cards.ts';
import { createSuccess, createFailure, type DeckFailureCode, type Result } from './result.ts';
import { parseCards } from './card-parser.ts';

/** The pyramid row by row from the apex, then the stock or the reserves. It may be only partly known. */
export type Deck = readonly (Card | typeof UNSEEN)[];

export type KnownDeck = readonly Card[];

export const formatDeck = (deck: Deck): string => deck.join(' ');

export const isKnownDeck = (deck: Deck): deck is KnownDeck => !deck.includes(UNSEEN);

/** Parses a deck that may contain `??`. A failure lists every repeated and missing card. */
export function parseDeck(text: string): Result<Deck, DeckFailureCode> {
  const cards = parseCards(text);
  return cards.ok ? validateDeck(cards.value) : cards;
}

export function parseKnownDeck(text: string): Result<KnownDeck, DeckFailureCode> {
  const deck = parseDeck(text);
  if (!deck.ok) return deck;
  return isKnownDeck(deck.value) ? createSuccess(deck.value) : createFailure('unseen-cards');
}

export function validateDeck(cards: Deck): Result<Deck, DeckFailureCode> {
  const repeated = CARDS.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  if (cards.length === DECK_SIZE && repeated.length === 0) return createSuccess(cards);

  const missing = isKnownDeck(cards) && cards.length > 0 ? CARDS.filter((card) => !cards.includes(card)) : [];
  return createFailure('invalid-deck', { cardCount: cards.length, repeated, missing });
}

/** Cards are revealed in deck order, so the seen cards are always a prefix of the deck. */
export const maskUnseenCards = (deck: Deck, seenCount: number): Deck =>
  deck.map((card, slot) => (slot < seenCount ? card : UNSEEN));

/** Replaces the first `??` placeholders with those of `cards` that are not in `deck` yet. */
export function revealCards(deck: Deck, cards: readonly Card[]): Deck {
  const known = deck.filter((card) => card !== UNSEEN);
  const seen = [...new Set([...known, ...cards])];
  return seen.length === known.length ? deck : deck.map((_, slot) => seen[slot] ?? UNSEEN);
}

/** `randomBelow(n)` returns an integer from 0 to n - 1. */
export function shuffleDeck(randomBelow: (bound: number) => number): KnownDeck {
  const rest = [...CARDS];
  return CARDS.flatMap(() => rest.splice(randomBelow(rest.length), 1));
}
