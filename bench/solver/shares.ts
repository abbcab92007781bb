import { createNumberedDeck, createInitialBoard, type RuleSet } from '../../packages/core/src/rules/index.ts';
import { solveBoard } from '../../packages/core/src/solver/index.ts';
import { formatPercent, computeWilsonInterval, printHeading, printRow } from '../report.ts';

/** Measures the winnable share of the first numbered deals. The budget is in positions, so it is deterministic. */
export function measureShares(ruleSets: readonly RuleSet[], deals: number): void {
  printHeading(['Rule set', 'Deals', 'Won', 'Unknown', 'Winnable %', '95% interval']);
  for (const rules of ruleSets) {
    const results = Array.from(
      { length: deals },
      (_, index) =>
        solveBoard(createInitialBoard(rules, createNumberedDeck(index + 1)), { goal: 'any' }).winnable,
    );
    const won = results.filter((winnable) => winnable === true).length;
    const unknown = results.filter((winnable) => winnable === null).length;
    // The interval covers both extremes: all unknown deals lost, and all of them winnable.
    const range = [
      computeWilsonInterval(won, deals).low,
      computeWilsonInterval(won + unknown, deals).high,
    ].map(formatPercent);
    printRow([`\`${rules.id}\``, deals, won, unknown, formatPercent(won / deals), range.join('–')]);
  }
}
