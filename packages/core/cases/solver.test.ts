import { describe, expect, test } from 'vitest';
import {
  createInitialBoard,
  parseKnownDeck,
  replayMoves,
  getRuleSet,
  unwrapResult,
} from '../src/rules/index.ts';
import { solveBoard } from '../src/solver/index.ts';
import { readCases } from './read-cases.ts';

describe.each(['solved-deals.jsonl', 'published-deals.jsonl'])('%s', (file) => {
  test.each(readCases(file))('%#: $rules', (referenceCase) => {
    const rules = getRuleSet(referenceCase.rules);
    const deck = unwrapResult(parseKnownDeck(referenceCase.deck));
    const [any, best] = (['any', 'shortest'] as const).map((goal) =>
      solveBoard(createInitialBoard(rules, deck), { goal, maxPositions: 16_000_000 }),
    );

    expect([any.winnable, best.winnable]).toEqual([referenceCase.winnable, referenceCase.winnable]);
    if (!referenceCase.winnable) return;
    expect({ par: best.moves.length, shortest: best.shortest }).toEqual({
      par: referenceCase.par,
      shortest: true,
    });
    for (const { moves } of [any, best])
      expect(unwrapResult(replayMoves(rules, deck, moves)).board.cardsLeft).toBe(0);
  });
});
