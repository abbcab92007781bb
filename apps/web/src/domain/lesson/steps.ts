import {
  applyMove,
  type Board,
  type BoardMove,
  DECK_SIZE,
  getLegalRemovals,
  getMoveCards,
  hasStock,
  isRemovableAlone,
  type Move,
  PYRAMID_SIZE,
  unwrapResult,
} from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import { buildStockView } from '../board/labels.ts';
import { formatCardSymbol } from '../board/steps.ts';

/** The kinds of move, in the order in which they are taught. */
export const TOPICS = ['pair', 'king', 'draw', 'waste', 'reserve', 'cover'] as const;

type Topic = (typeof TOPICS)[number];

/** On the player's own deal, the step for a draw also explains the waste. */
const OWN_DEAL_TOPICS = TOPICS.filter((topic) => topic !== 'waste');

export interface LessonStep {
  readonly title: string;
  readonly detail: string;
  /** The move to highlight. Undefined in the last step. */
  readonly move?: BoardMove;
}

export function getMoveTopic({ rules, deck }: Board, move: Move): Topic {
  const [first, second] = getMoveCards(move).map((card) => deck.indexOf(card));
  if (first === undefined) return 'draw';
  if (second === undefined) return 'king';
  const [upperSlot, lowerSlot] = [Math.min(first, second), Math.max(first, second)];
  if (rules.coveredBy[upperSlot]?.includes(lowerSlot)) return 'cover';
  if (lowerSlot < PYRAMID_SIZE) return 'pair';
  return hasStock(rules) ? 'waste' : 'reserve';
}

const hasPair = (log: readonly Move[]): boolean => log.some((move) => getMoveCards(move).length === 2);

/**
 * Returns the legal moves of each of `topics` that `log` lacks, in order. Until `log` has a pair, the other
 * legal moves follow, because they lead to one.
 */
export function listLessonMoves(
  board: Board,
  log: readonly Move[],
  topics: readonly Topic[] = OWN_DEAL_TOPICS,
): BoardMove[] {
  const stockMove = buildStockView(board).move;
  const legalMoves = [...getLegalRemovals(board), ...(applyMove(board, stockMove).ok ? [stockMove] : [])];
  const knownTopics = new Set(log.map((move) => getMoveTopic(board, move)));
  if (hasPair(log)) knownTopics.add('pair');
  const newMoves = topics
    .filter((topic) => !knownTopics.has(topic))
    .flatMap((topic) => legalMoves.filter((move) => getMoveTopic(board, move) === topic));
  return [...new Set([...newMoves, ...(hasPair(log) ? [] : legalMoves)])];
}

/**
 * Returns the first of `listLessonMoves` that does not lose a winnable position. `solvePosition` resolves to null if it
 * cannot decide.
 */
export async function findSafeLessonMove(
  board: Board,
  log: readonly Move[],
  solvePosition: (board: Board) => Promise<boolean | null>,
): Promise<BoardMove | undefined> {
  const moves = listLessonMoves(board, log);
  if (moves.length === 0 || !(await solvePosition(board))) return moves[0];
  for (const move of moves) if (await solvePosition(unwrapResult(applyMove(board, move)))) return move;
  return undefined;
}

/** Returns the step that teaches `move`, or the last step if `move` is undefined. */
export function describeLessonStep(
  board: Board,
  log: readonly Move[],
  move: BoardMove | undefined,
): LessonStep {
  const { rules } = board;
  if (move) return { move, ...describeMoveTopic(board, log, move) };
  return {
    title: rules.goalSize === DECK_SIZE ? m.lesson_goalDeck() : m.lesson_goalPyramid(),
    detail: isRemovableAlone(rules, 'Ks') ? m.lesson_valuesKingAlone() : m.lesson_valuesKingPaired(),
  };
}

function describeMoveTopic(board: Board, log: readonly Move[], move: BoardMove): LessonStep {
  const { deck, rules } = board;
  // The later slot comes first: it holds the covering, waste or reserve card.
  const [firstCard = '', secondCard = ''] = getMoveCards(move)
    .sort((a, b) => deck.indexOf(b) - deck.indexOf(a))
    .map(formatCardSymbol);
  const inputs = { firstCard, secondCard, pairSum: rules.pairSum };
  switch (getMoveTopic(board, move)) {
    case 'pair':
      return {
        title: move.includes('K') ? m.lesson_queenKingTitle() : m.lesson_pairTitle(inputs),
        detail: m.lesson_pairDetail(inputs),
      };
    case 'king':
      return { title: m.lesson_kingTitle(), detail: m.lesson_kingDetail({ card: firstCard }) };
    case 'draw':
      if (hasPair(log)) return { title: m.lesson_drawTitle(), detail: m.lesson_drawDetail() };
      return {
        title: m.lesson_pairTitle(inputs),
        detail: hasPair(getLegalRemovals(board)) ? m.lesson_losingPairDetail() : m.lesson_noPairDetail(),
      };
    case 'waste':
      return { title: m.lesson_wasteTitle(), detail: m.lesson_tapPairDetail(inputs) };
    case 'reserve':
      return { title: m.lesson_reserveTitle(), detail: m.lesson_reserveDetail(inputs) };
    case 'cover':
      return { title: m.lesson_coverTitle(), detail: m.lesson_coverDetail(inputs) };
  }
}
