import { hasStock, type RuleSet } from '@pyramid/core/rules';
import type { Solution } from '@pyramid/core/solver';
import { m } from '@pyramid/messages';
import { describeMove, describeStep, splitIntoSteps } from '../board/steps.ts';
import type { SerializedReview } from './solver.worker.ts';

export interface Commentary {
  readonly title: string;
  readonly detail: string;
}

type Mistake = Extract<SerializedReview, { verdict: 'lost' }>;

export const PENDING_COMMENTARY: Commentary = {
  title: m.solver_pendingTitle(),
  detail: m.solver_pendingDetail(),
};

const UNDECIDED_COMMENTARY: Commentary = {
  title: m.solver_undecidedTitle(),
  detail: m.solver_undecidedDetail(),
};

const UNWINNABLE_COMMENTARY: Commentary = {
  title: m.solver_unwinnableTitle(),
  detail: m.solver_unwinnableDetail(),
};

const describeFirstStep = ({ instead }: Mistake): string => describeStep(splitIntoSteps(instead)[0] ?? []);

/** Examples: "par 47", "par 47 or less", "par unknown". */
export function formatPar({ winnable, moves, shortest }: Solution): string {
  if (moves)
    return shortest ? m.solver_par({ par: moves.length }) : m.solver_parUpperBound({ par: moves.length });
  return winnable === false ? m.solver_parUnwinnable() : m.solver_parUnknown();
}

export function describeWin(rules: RuleSet, moveCount: number, solution: Solution | undefined): Commentary {
  const title = m.solver_winTitle({ count: moveCount });
  if (!hasStock(rules)) return { title, detail: m.solver_winDetailWithoutStock() };
  return {
    title: solution ? m.solver_winTitleWithPar({ count: moveCount, parSummary: formatPar(solution) }) : title,
    detail: m.solver_winDetail(),
  };
}

export function describeLoss(verdict: SerializedReview, cardsLeft: number): Commentary {
  switch (verdict.verdict) {
    case 'lost':
      return {
        title: m.solver_mistakeTitle({ moveNumber: verdict.at + 1, move: describeMove(verdict.move) }),
        detail: m.solver_mistakeDetail({ step: describeFirstStep(verdict) }),
      };
    case 'winnable':
      return {
        title: m.solver_noMistakeTitle(),
        detail: m.solver_noMistakeDetail({ count: cardsLeft }),
      };
    case 'never-winnable':
      return UNWINNABLE_COMMENTARY;
    case 'unknown':
      return UNDECIDED_COMMENTARY;
  }
}

export const describeWinningLine = (mistake: Mistake): Commentary => ({
  title: m.solver_winningLineTitle({ moveNumber: mistake.at + 1 }),
  detail: m.solver_winningLineDetail({ count: mistake.instead.length, step: describeFirstStep(mistake) }),
});

export function describeSolution(rules: RuleSet, { winnable, moves, shortest }: Solution): Commentary {
  if (!moves) return winnable === false ? UNWINNABLE_COMMENTARY : UNDECIDED_COMMENTARY;
  const title = m.solver_solutionTitle({ count: moves.length });
  if (!hasStock(rules)) return { title, detail: m.solver_solutionDetailWithoutStock() };
  return {
    title,
    detail: shortest ? m.solver_solutionDetailShortest() : m.solver_solutionDetailUpperBound(),
  };
}
