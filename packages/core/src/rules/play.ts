import {
  getAvailableSlots,
  type Board,
  isAvailable,
  isRemoved,
  countResetsLeft,
  getSoleCover,
  getWastePiles,
} from './board.ts';
import { type Card, UNSEEN, getValue } from './cards.ts';
import { type BoardMove, getMoveCards, createPair, type Removal } from './moves.ts';
import { createSuccess, type Failure, createFailure, type MoveFailureCode, type Result } from './result.ts';
import { hasStock, type RuleSet } from './rule-set.ts';
import { PYRAMID_SIZE, type Slot, addSlot } from './slots.ts';
import { ALONE } from './variants.ts';

export const ALREADY_WON = createFailure('already-won');
const NO_STOCK = createFailure('no-stock');

export function applyMove(board: Board, move: BoardMove): Result<Board, MoveFailureCode> {
  if (board.cardsLeft === 0) return ALREADY_WON;
  if (move === 'draw') return applyDraw(board);
  if (move === 'reset') return applyReset(board);
  return applyRemoval(board, getMoveCards(move));
}

export const isRemovableAlone = (rules: RuleSet, card: Card): boolean =>
  rules.partnerByValue[getValue(card)] === ALONE;

export const arePartners = (rules: RuleSet, a: Card, b: Card): boolean =>
  a !== b && rules.partnerByValue[getValue(a)] === getValue(b);

/** In ASCII order. Excludes removals of unseen cards. */
export function getLegalMoves(board: Board): BoardMove[] {
  const stockMoves = (['draw', 'reset'] as const).filter((move) => applyMove(board, move).ok);
  return [...getLegalRemovals(board), ...stockMoves].sort();
}

export function getLegalRemovals(board: Board): Removal[] {
  if (board.cardsLeft === 0) return [];
  const { rules, deck } = board;
  const available = getAvailableSlots(board)
    .map((slot) => deck[slot] ?? UNSEEN)
    .filter((card) => card !== UNSEEN);

  // Loops instead of `flatMap`, because grading a deal calls this for thousands of positions.
  const removals: Removal[] = available.filter((card) => isRemovableAlone(rules, card));
  for (const a of available)
    for (const b of available) if (a < b && arePartners(rules, a, b)) removals.push(createPair(a, b));
  for (let slot = 0; slot < PYRAMID_SIZE; slot += 1) {
    const cover = getSoleCover(board, slot);
    if (cover === undefined) continue;
    const [a = UNSEEN, b = UNSEEN] = [deck[slot], deck[cover]];
    if (a !== UNSEEN && b !== UNSEEN && arePartners(rules, a, b)) removals.push(createPair(a, b));
  }
  return removals;
}

function applyDraw(board: Board): Result<Board, MoveFailureCode> {
  if (!hasStock(board.rules)) return NO_STOCK;
  if (board.drawnCount === board.talon.length) return createFailure('stock-empty');
  return createSuccess({
    ...board,
    drawnCount: Math.min(board.talon.length, board.drawnCount + board.rules.wastePiles),
  });
}

function applyReset(board: Board): Result<Board, MoveFailureCode> {
  if (!hasStock(board.rules)) return NO_STOCK;
  if (board.drawnCount < board.talon.length) return createFailure('stock-not-empty');
  const talon = getWastePiles(board).reverse().flat();
  if (talon.length === 0) return createFailure('waste-empty');
  if (countResetsLeft(board) === 0) return createFailure('no-passes-left');
  return createSuccess({ ...board, talon, drawnCount: 0, pass: board.pass + 1 });
}

function applyRemoval(board: Board, cards: readonly Card[]): Result<Board, MoveFailureCode> {
  const slots = cards.map((card) => board.deck.indexOf(card));
  const isRemovable = (slot: Slot): boolean =>
    slot >= 0 && (isAvailable(board, slot) || slots.includes(getSoleCover(board, slot) ?? NaN));

  const blocked = cards.find((card) => !isRemovable(board.deck.indexOf(card)));
  if (blocked) return createUnavailableFailure(board, blocked);
  return validateMatch(board.rules, cards) ?? createSuccess(slots.reduce(removeSlot, board));
}

const removeSlot = (board: Board, slot: Slot): Board => ({
  ...board,
  removedSlots: addSlot(board.removedSlots, slot),
  cardsLeft: board.cardsLeft - (slot < board.rules.goalSize ? 1 : 0),
  // Removing the top card of an open stock advances `drawnCount` without a draw.
  drawnCount: board.drawnCount + (board.talon[board.drawnCount] === slot ? 1 : 0),
});

/** Returns the same failure for every stock card, so that an attempt reveals nothing about the stock. */
function createUnavailableFailure(board: Board, card: Card): Failure<MoveFailureCode> {
  const slot = board.deck.indexOf(card);
  if (slot >= 0 && isRemoved(board, slot)) return createFailure('card-removed', { card });
  return board.rules.coveredBy[slot]
    ? createFailure('card-covered', { card })
    : createFailure('card-unavailable', { card });
}

function validateMatch(rules: RuleSet, [a, b]: readonly Card[]): Failure<MoveFailureCode> | undefined {
  if (!a) return createFailure('no-card-selected');
  if (!b) return isRemovableAlone(rules, a) ? undefined : createFailure('partner-required', { card: a });
  if (a === b) return createFailure('same-card');
  if (arePartners(rules, a, b)) return undefined;
  return createFailure('wrong-sum', {
    firstValue: getValue(a),
    secondValue: getValue(b),
    pairSum: rules.pairSum,
  });
}
