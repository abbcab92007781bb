// Prints the table of docs/developers/grades.md. Deals and players are seeded, so only the CPU times differ between runs.
import { parseArgs } from 'node:util';
import { generateBotMoves } from '../packages/core/src/bots/index.ts';
import { findWinnableDecks } from '../packages/core/src/bots/test/seeded.ts';
import { findGradedDeal, gradeDeal } from '../packages/core/src/grading/index.ts';
import { DIFFICULTIES, type Difficulty } from '../packages/core/src/protocol/limits.ts';
import {
  createNumberedDeck,
  createSeededRandom,
  getRuleSet,
  type KnownDeck,
  replayMoves,
  type RuleSet,
  unwrapResult,
} from '../packages/core/src/rules/index.ts';
import { computePercentile, formatMs, formatPercent, printHeading, printRow } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '1000' } },
});
const dealCount = Number(values.deals);
if (!Number.isInteger(dealCount) || dealCount < 1)
  throw new RangeError('--deals must be a positive integer.');

const SEARCH_COUNT = 100;
/** Above the deals that the other columns use. */
const FIRST_SEARCHED_DEAL = 1_000_000;

/** The medium bot took no part in grading. */
function isWonWithoutUndo(rules: RuleSet, deck: KnownDeck, seed: number): boolean {
  const moves = generateBotMoves(rules, deck, 'medium', createSeededRandom(seed)).map(({ move }) => move);
  return !moves.includes('undo') && unwrapResult(replayMoves(rules, deck, moves)).fewestLeft === 0;
}

function measureSearchesMs(rules: RuleSet, difficulty: Difficulty): number[] {
  let dealNumber = FIRST_SEARCHED_DEAL;
  return Array.from({ length: SEARCH_COUNT }, () => {
    const before = process.threadCpuUsage();
    findGradedDeal(rules, difficulty, () => ({ deck: createNumberedDeck((dealNumber += 1)) }));
    const { user, system } = process.threadCpuUsage(before);
    return (user + system) / 1000;
  });
}

printHeading([
  'Rule set',
  'Grade',
  'Winnable deals %',
  'Same grade with another seed %',
  'Medium bot wins without undo %',
  'CPU ms to find one, median / 99%',
]);
for (const rules of (positionals.length > 0 ? positionals : ['pyramid', 'giza']).map((id) =>
  getRuleSet(id),
)) {
  const decksByGrade = Map.groupBy(findWinnableDecks(rules, dealCount), (deck) => gradeDeal(rules, deck));
  for (const difficulty of DIFFICULTIES) {
    const decks = decksByGrade.get(difficulty) ?? [];
    const formatShare = (predicate: (deck: KnownDeck, index: number) => boolean): string =>
      decks.length > 0 ? formatPercent(decks.filter(predicate).length / decks.length) : '';
    const searchesMs = measureSearchesMs(rules, difficulty);
    printRow([
      `\`${rules.id}\``,
      difficulty,
      formatPercent(decks.length / dealCount),
      formatShare((deck) => gradeDeal(rules, deck, 1) === difficulty),
      formatShare((deck, index) => isWonWithoutUndo(rules, deck, index)),
      [0.5, 0.99].map((fraction) => formatMs(computePercentile(searchesMs, fraction))).join(' / '),
    ]);
  }
}
