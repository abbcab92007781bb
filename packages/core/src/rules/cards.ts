export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['c', 'd', 'h', 's'] as const;

export const DECK_SIZE = 52;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** The placeholder in a deck for a card that has not been revealed. */
export const UNSEEN = '??';

/** Stored games and numbered deals depend on this order. */
export const CARDS: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const CARD_SET = new Set<string>(CARDS);

export const isCard = (text: string): text is Card => CARD_SET.has(text);

export const getRank = (card: Card): Rank => card[0] as Rank;

export const getSuit = (card: Card): Suit => card[1] as Suit;

/** From ace 1 to king 13. */
export const getValue = (card: Card): number => RANKS.indexOf(getRank(card)) + 1;
