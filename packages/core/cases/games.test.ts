import { describe, expect, test } from 'vitest';
import {
  getLegalMoves,
  parseMove,
  parseKnownDeck,
  playMove,
  getRuleSet,
  startRun,
  getStatus,
  unwrapResult,
} from '../src/rules/index.ts';
import { readCases } from './read-cases.ts';

function replayBoards({ rules, deck, moves }) {
  const runs = [startRun(getRuleSet(rules), unwrapResult(parseKnownDeck(deck)))];
  for (const move of moves) runs.push(unwrapResult(playMove(runs.at(-1), unwrapResult(parseMove(move)))));
  return runs.map((run) => run.board);
}

describe('reference games', () => {
  test.each(readCases('reference-games.jsonl'))('%#: $rules', (game) => {
    const boards = replayBoards(game);
    expect(boards.map(getLegalMoves)).toEqual(game.legal);
    expect(boards.map(getStatus)).toEqual(game.status);
  });
});

describe('PySolFC games', () => {
  test.each(readCases('pysolfc-games.jsonl'))('%#: $rules', (game) => {
    const boards = replayBoards(game);
    // The fixture has no legal moves for the draws that PySolFC makes automatically.
    expect(boards.map((board, index) => game.legal[index] && getLegalMoves(board))).toEqual(game.legal);
    expect(getStatus(boards.at(-1)) === 'won').toBe(game.won);
  });
});
