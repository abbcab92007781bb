import { randomInt } from 'node:crypto';
import { generateBotMoves } from '@pyramid/core/bots';
import type { BotLevel } from '@pyramid/core/protocol';
import { createInitialBoard, getRuleSet, type KnownDeck, type TimedMove } from '@pyramid/core/rules';
import { findWinnableDeal, solveBoard } from '@pyramid/core/solver';
import { createRandomDeck } from './random-deck.ts';

const PAR_TIMEOUT_MS = 10_000;

interface DealInput {
  rulesId: string;
  deck: KnownDeck;
}

export const findWinnableDeck = (rulesId: string): KnownDeck =>
  findWinnableDeal(getRuleSet(rulesId), () => ({ deck: createRandomDeck() })).deck;

/** Returns null if the search times out. */
export function computePar({ rulesId, deck }: DealInput): number | null {
  const deadline = performance.now() + PAR_TIMEOUT_MS;
  const { moves, shortest } = solveBoard(createInitialBoard(getRuleSet(rulesId), deck), {
    goal: 'shortest',
    shouldStop: () => performance.now() > deadline,
  });
  return moves && shortest ? moves.length : null;
}

export const generateBotLog = ({ rulesId, deck, level }: DealInput & { level: BotLevel }): TimedMove[] =>
  generateBotMoves(getRuleSet(rulesId), deck, level, (bound) => randomInt(bound));
