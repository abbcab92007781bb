import * as fc from 'fast-check';
import {
  arePartners,
  type Board,
  type Card,
  DECK_SIZE,
  hasStock,
  isRemovableAlone,
  createNumberedDeck,
  createInitialBoard,
  type RuleSet,
  type Slot,
  getSlotRange,
  getTableauSize,
  addSlot,
} from '../../rules/index.ts';

type RandomBelow = (bound: number) => number;

/**
 * Random positions with the cards of `removalCount` removals left, at any point of any pass and with gaps in the
 * waste. They are constructed directly, because random play rarely reaches such positions.
 */
export const createEndgameArbitrary = (rules: RuleSet, removalCount: number): fc.Arbitrary<Board> =>
  fc
    .gen()
    .map((generate) =>
      generateEndgame(rules, removalCount, (bound) => generate(createUniformArbitrary, bound)),
    );

const createUniformArbitrary = (bound: number): fc.Arbitrary<number> => fc.noBias(fc.nat(bound - 1));

function generateEndgame(rules: RuleSet, removalCount: number, randomBelow: RandomBelow): Board {
  const removedCards = [...createNumberedDeck(randomBelow(1e9))];
  const cards = getSlotRange(0, removalCount).flatMap(() => takeRemoval(rules, removedCards));
  const tableauCount = hasStock(rules)
    ? (cards.length >> 2) + 1 + randomBelow(cards.length >> 1)
    : cards.length;
  const { stockSlots, ...pass } = generatePass(rules, cards.length - tableauCount, randomBelow);
  const present = [...chooseRemainingSlots(rules, tableauCount, randomBelow), ...stockSlots];

  const slots = getSlotRange(0, DECK_SIZE);
  return {
    ...createInitialBoard(
      rules,
      slots.flatMap((slot) =>
        present.includes(slot) ? cards.splice(randomBelow(cards.length), 1) : removedCards.splice(0, 1),
      ),
    ),
    ...pass,
    removedSlots: slots.filter((slot) => !present.includes(slot)).reduce(addSlot, 0),
    cardsLeft: present.filter((slot) => slot < rules.goalSize).length,
  };
}

/** Removes and returns the first card of `pile`, with a partner if it requires one. */
function takeRemoval(rules: RuleSet, pile: Card[]): Card[] {
  return pile.splice(0, 1).flatMap((card) => {
    const partner = pile.findIndex((other) => arePartners(rules, card, other));
    return isRemovableAlone(rules, card) ? [card] : [card, ...pile.splice(partner, 1)];
  });
}

/** A reachable set of remaining slots: it contains every slot that one of its members covers. */
function chooseRemainingSlots(rules: RuleSet, count: number, randomBelow: RandomBelow): Slot[] {
  const chosen: Slot[] = [];
  while (chosen.length < count) {
    const open = getSlotRange(0, getTableauSize(rules)).filter((slot) => !chosen.includes(slot));
    const next = open.filter((slot) => !open.some((lower) => rules.coveredBy[lower]?.includes(slot)));
    chosen.push(...next.splice(randomBelow(next.length), 1));
  }
  return chosen;
}

function generatePass(rules: RuleSet, count: number, randomBelow: RandomBelow) {
  if (!hasStock(rules)) return { stockSlots: [] };
  const gaps = randomBelow(4);
  const talon = getSlotRange(getTableauSize(rules), getTableauSize(rules) + count + gaps);
  const draws = Math.ceil((gaps + randomBelow(count + 1)) / rules.wastePiles);
  const stockSlots = [...talon];
  const drawnCount = Math.min(talon.length, draws * rules.wastePiles);
  for (let gap = 0; gap < gaps; gap++) stockSlots.splice(randomBelow(drawnCount - gap), 1);
  return { stockSlots, talon, drawnCount, pass: 1 + randomBelow(Math.min(rules.passes, 3)) };
}
