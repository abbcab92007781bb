import {
  applyMove,
  type Board,
  type BoardMove,
  isAvailable,
  isRemovableAlone,
  PYRAMID_SIZE,
  type Slot,
  getSlotRange,
  unwrapResult,
} from '../../rules/index.ts';
import { type BitSet, createLowMask } from '../bit-set.ts';
import { getCard, createRemoval } from '../families.ts';

/** An edge between nodes: an advance (consecutive draws and resets), or the removal of one or two locations. */
export type Step = number;

/** A pyramid slot, or `PYRAMID_SIZE` plus a talon index. */
export type CardLocation = number;

const LOCATION_BITS = 6;
const ADVANCE_FLAG = 1 << (2 * LOCATION_BITS);
export const STEP_BITS = 2 * LOCATION_BITS + 1;

export const toTalonLocation = (talonIndex: number): CardLocation => PYRAMID_SIZE + talonIndex;

/** `a` is the higher location, so pairs within the pyramid sort lowest and advances sort highest. */
export const encodeRemoval = (a: CardLocation, b: CardLocation): Step => (a << LOCATION_BITS) | b;

export const encodeAdvance = (moves: number): Step => ADVANCE_FLAG | moves;

export const isAdvance = (step: Step): boolean => step >= ADVANCE_FLAG;

const getFirstLocation = (step: Step): CardLocation => step >> LOCATION_BITS;

const getSecondLocation = (step: Step): CardLocation => step & createLowMask(LOCATION_BITS);

/** The talon index of the king that `step` removes, as a bit set. Empty for any other step. */
export function getRemovedKing(step: Step): BitSet {
  const location = getSecondLocation(step);
  return location >= PYRAMID_SIZE && location === getFirstLocation(step) ? 1 << (location - PYRAMID_SIZE) : 0;
}

/**
 * Expands `steps` into moves by applying them with the rules engine. The pyramid's kings and `deferredKings` are
 * removed as soon as they are available.
 */
export function expandSteps(start: Board, steps: readonly Step[], deferredKings: BitSet): BoardMove[] {
  const { rules } = start;
  const kings = [
    // Bottom row first, so that one iteration also removes a king that another king uncovers.
    ...getSlotRange(0, PYRAMID_SIZE)
      .filter((slot) => isRemovableAlone(rules, getCard(start, slot)))
      .reverse(),
    ...start.talon.filter((_, talonIndex) => (deferredKings >> talonIndex) & 1),
  ];
  const moves: BoardMove[] = [];
  let board = start;

  const appendMove = (move: BoardMove): void => {
    board = unwrapResult(applyMove(board, move));
    moves.push(move);
  };
  const removeKings = (): void => {
    for (const king of kings) if (isAvailable(board, king)) appendMove(getCard(board, king));
  };
  // With one waste pile, a card keeps its initial talon index in every pass.
  const toSlot = (location: CardLocation): Slot =>
    location < PYRAMID_SIZE
      ? location
      : ((rules.wastePiles === 1 ? start : board).talon[location - PYRAMID_SIZE] ?? NaN);

  removeKings();
  for (const step of steps) {
    if (isAdvance(step)) {
      for (let left = step - ADVANCE_FLAG; left > 0; left--) {
        appendMove(board.drawnCount < board.talon.length ? 'draw' : 'reset');
        removeKings();
      }
    } else if ((getRemovedKing(step) & deferredKings) === 0) {
      appendMove(createRemoval(board, toSlot(getFirstLocation(step)), toSlot(getSecondLocation(step))));
      removeKings();
    }
  }
  return moves;
}
