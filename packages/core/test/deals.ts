import { CARDS, parseMove, replayMoves, getRuleSet, unwrapResult } from '../src/rules/index.ts';

/** A deck with the given cards in the given slots, and the other cards in `CARDS` order. */
export function createDeckWith(cardsBySlot) {
  const rest = CARDS.filter((card) => !Object.values(cardsBySlot).includes(card));
  return CARDS.map((_, slot) => cardsBySlot[slot] ?? rest.shift());
}

export const parseMoves = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((move) => unwrapResult(parseMove(move)));

export const createRunAfter = (rules, deck, moves = '') =>
  unwrapResult(replayMoves(getRuleSet(rules), deck, parseMoves(moves)));

/** The bottom row is aces and twos, which cover every queen, jack and king, so no removal is ever legal. */
export const STUCK_DECK = createDeckWith({
  ...'Qc Qd Qh Qs Jc Jd Jh Js Kc Kd Kh Ks'.split(' '),
  ...Object.fromEntries('Ac Ad Ah As 2c 2d 2h'.split(' ').map((card, index) => [21 + index, card])),
});

const ROW_BY_ROW = 'Ac+Qc Ad+Qd Ah+Qh Kc 2c+Jc 2d+Jd 2h+Jh 3c+Tc 3d+Td Kd 4c+9c 4d+9d 5c+8c Kh 6c+7c Ks';

/** A pyramid that clears from the bottom up without using the other 24 cards. */
export const PYRAMID_FIRST = {
  deck: createDeckWith(ROW_BY_ROW.split(/[ +]/).reverse()),
  moves: ROW_BY_ROW.split(' '),
};
