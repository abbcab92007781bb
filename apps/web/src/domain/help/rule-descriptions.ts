import {
  ALONE,
  type Card,
  CARDS,
  DECK_SIZE,
  hasStock,
  type RuleSet,
  getSuit,
  getValue,
} from '@pyramid/core/rules';
import { formatCardName, m } from '@pyramid/messages';

/**
 * Returns one example of each removal: a heart with its partner in spades, or a heart that is removed
 * alone.
 */
export function getExampleRemovals({ partnerByValue }: RuleSet): Card[][] {
  const getSuitCards = (suit: string): Card[] => CARDS.filter((card) => getSuit(card) === suit);
  return getSuitCards('h').flatMap((card) => {
    const partnerValue = partnerByValue[getValue(card)] ?? ALONE;
    const partner = getSuitCards('s').filter((other) => getValue(other) === partnerValue);
    return partnerValue === ALONE || partnerValue >= getValue(card) ? [[card, ...partner]] : [];
  });
}

/** Returns the accessible name of an example removal: one card or a pair. */
export function formatRemovalLabel(cards: readonly Card[]): string {
  const [firstCard = '', secondCard] = cards.map((card) => formatCardName(card));
  return secondCard ? m.help_examplePair({ firstCard, secondCard }) : firstCard;
}

/** Returns the paragraph about the goal: a sentence on what to clear, then the sentences on kings and suits. */
export function explainGoal({ goalSize, pairSum, partnerByValue }: RuleSet): string {
  return [
    goalSize === DECK_SIZE ? m.help_goalDeck({ pairSum }) : m.help_goalPyramid({ pairSum }),
    partnerByValue.at(-1) === ALONE ? m.help_kingAlone() : m.help_kingPaired(),
  ].join(' ');
}

export const explainRules = (rules: RuleSet): string[] => [
  m.help_covering({ coverCount: rules.coveredBy[0]?.length ?? 0 }),
  ...(hasStock(rules) ? explainStock(rules) : explainReserves(rules)),
];

const explainReserves = ({ reserves }: RuleSet): string[] => [
  m.help_reserves({ count: reserves.length }),
  m.help_noStock(),
];

/** `parseRuleSet` accepts `openStock` only with one waste pile, so that message has no `pileCount`. */
const explainStock = ({ wastePiles, openStock, passes }: RuleSet): string[] => [
  openStock ? m.help_drawOpenStock() : m.help_drawClosedStock({ pileCount: wastePiles }),
  passes === Infinity ? m.help_unlimitedResets() : m.help_limitedResets({ resetCount: passes - 1 }),
];
