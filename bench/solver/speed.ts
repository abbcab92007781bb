import { type Board, createInitialBoard, type RuleSet } from '../../packages/core/src/rules/index.ts';
import { type Goal, type Solution, solveBoard } from '../../packages/core/src/solver/index.ts';
import { createRandomDecks } from './deals.ts';
import { formatMs, computePercentile, printHeading, printRow } from '../report.ts';

/** Measures CPU time, which is less sensitive to other load than wall-clock time. */
export function timeSolve(board: Board, goal: Goal): Solution & { ms: number } {
  const start = process.cpuUsage();
  const solution = solveBoard(board, { goal });
  const { user, system } = process.cpuUsage(start);
  return { ...solution, ms: (user + system) / 1000 };
}

/** Measures the time to decide winnability and to find par, including lost deals, with the default budget. */
export function measureSpeed(ruleSets: readonly RuleSet[], deals: number): void {
  printHeading(['Rule set', 'Verdict p50', 'p99', 'Unknown', 'Par p50', 'p99', 'Unproven']);
  for (const rules of ruleSets) {
    const boards = createRandomDecks(deals).map((deck) => createInitialBoard(rules, deck));
    const cells = (['any', 'shortest'] as const).flatMap((goal) => {
      const results = boards.map((board) => timeSolve(board, goal));
      const times = results.map(({ ms }) => ms);
      const undecided = results.filter(
        ({ winnable, shortest }) => winnable === null || (winnable && goal === 'shortest' && !shortest),
      );
      return [
        formatMs(computePercentile(times, 0.5)),
        formatMs(computePercentile(times, 0.99)),
        undecided.length,
      ];
    });
    printRow([`\`${rules.id}\``, ...cells]);
  }
}
