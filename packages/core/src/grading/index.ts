import { DIFFICULTIES, type Difficulty } from '../protocol/limits.ts';
import { createSeededRandom, hasStock, type KnownDeck, type RuleSet } from '../rules/index.ts';
import { isProvenWinnable } from '../solver/index.ts';
import { Simulator } from './simulator.ts';
import { countCards, playRandomly, type Strategy, uncoverCards } from './strategies.ts';

const PLAYOUT_COUNT = 60;

/** The fewest won playouts of each grade. */
const MIN_WIN_COUNTS: Record<Difficulty, number> = { easy: 54, medium: 39, hard: 18, expert: 0 };

/** Playouts alternate between the two. Random play almost never wins a game without a stock. */
const getStrategies = (rules: RuleSet): [Strategy, Strategy] =>
  hasStock(rules) ? [playRandomly, countCards] : [uncoverCards, uncoverCards];

const toDifficulty = (winCount: number): Difficulty =>
  DIFFICULTIES.find((difficulty) => winCount >= MIN_WIN_COUNTS[difficulty]) ?? 'expert';

/** Yields the number of wins after each playout. */
function* runPlayouts(rules: RuleSet, deck: KnownDeck, seed: number): Generator<number> {
  const simulator = new Simulator(rules, deck);
  const randomBelow = createSeededRandom(seed);
  const [first, second] = getStrategies(rules);
  let winCount = 0;
  for (let index = 0; index < PLAYOUT_COUNT; index += 1)
    yield (winCount += Number(simulator.runPlayout(index % 2 === 0 ? first : second, randomBelow)));
}

/** How many of PLAYOUT_COUNT simulated games are won. */
export const countSimulatedWins = (rules: RuleSet, deck: KnownDeck, seed = 0): number =>
  Math.max(...runPlayouts(rules, deck, seed));

/** Deterministic. A deal that cannot be won is graded `expert`. Only a measurement of repeatability passes `seed`. */
export const gradeDeal = (rules: RuleSet, deck: KnownDeck, seed = 0): Difficulty =>
  toDifficulty(countSimulatedWins(rules, deck, seed));

/** Equals `gradeDeal(rules, deck) === difficulty`, but stops as soon as the remaining playouts cannot change that. */
function hasGrade(rules: RuleSet, deck: KnownDeck, difficulty: Difficulty): boolean {
  const gradeIndex = DIFFICULTIES.indexOf(difficulty);
  let remainingCount = PLAYOUT_COUNT;
  for (const winCount of runPlayouts(rules, deck, 0)) {
    remainingCount -= 1;
    const [hardest, easiest] = [toDifficulty(winCount), toDifficulty(winCount + remainingCount)];
    if (DIFFICULTIES.indexOf(hardest) < gradeIndex || DIFFICULTIES.indexOf(easiest) > gradeIndex)
      return false;
    if (hardest === easiest) break;
  }
  return true;
}

/** A grade that none of this many deals has is too rare to offer. */
const MAX_CANDIDATE_COUNT = 20_000;

/** Calls `nextDeal` until a deal is winnable and has that grade. Returns undefined if the rule set has too few. */
export function findGradedDeal<Deal extends { deck: KnownDeck }>(
  rules: RuleSet,
  difficulty: Difficulty,
  nextDeal: () => Deal,
): Deal | undefined {
  for (let count = 0; count < MAX_CANDIDATE_COUNT; count += 1) {
    const deal = nextDeal();
    // Seven lost playouts rule out `easy`. For the other grades, the solver rejects a lost deal sooner than playouts do.
    const isCandidate = difficulty === 'easy' || isProvenWinnable(rules, deal.deck);
    if (isCandidate && hasGrade(rules, deal.deck, difficulty)) return deal;
  }
  return undefined;
}
