import type { BotLevel } from '../protocol/limits.ts';
import {
  maskUnseenCards,
  playMove,
  type RuleSet,
  startRun,
  type TimedMove,
  unwrapResult,
  type KnownDeck,
} from '../rules/index.ts';
import { Bot } from './bot.ts';
import { RandomSampler } from './random-sampler.ts';
import { LEVEL_CONFIGS } from './levels.ts';
import { MoveTimer } from './move-timer.ts';

/** A bot resigns after this many moves, which bounds the computation for any deal. */
export const MAX_BOT_MOVES = 400;

/** Returns a bot's whole run, up to the win or resignation. `random(bound)` returns an integer in [0, bound). */
export function generateBotMoves(
  rules: RuleSet,
  deck: KnownDeck,
  level: BotLevel,
  random: (bound: number) => number,
): TimedMove[] {
  const sampler = new RandomSampler(random);
  const bot = new Bot(LEVEL_CONFIGS[level], sampler);
  const timer = new MoveTimer(rules, LEVEL_CONFIGS[level], sampler);
  const log: TimedMove[] = [];

  let run = startRun(rules, deck);
  while (run.board.cardsLeft > 0 && log.length < MAX_BOT_MOVES) {
    // The bot receives only the masked deck.
    const move = bot.chooseMove({ ...run.board, deck: maskUnseenCards(deck, run.seenCount) });
    if (!move) break;
    log.push({ move, atMs: timer.advanceTime(move) });
    run = unwrapResult(playMove(run, move));
  }
  return log;
}
