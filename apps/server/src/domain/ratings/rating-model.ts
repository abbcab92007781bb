import { rate, rating } from 'openskill';

/** A player's skill as openskill models it. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const INITIAL_SKILL: Skill = rating();

/** Uncertainty added before each game, so that a rating never stops responding to results. */
const TAU = INITIAL_SKILL.sigma / 50;

/** Maps openskill's mean to the scale known from chess, on which a new player has 1500. */
export const toRatingPoints = ({ mu }: Pick<Skill, 'mu'> = INITIAL_SKILL): number =>
  Math.round(1500 + (mu - INITIAL_SKILL.mu) * 40);

/** Returns each player's skill after a game in which they finished in `places`. */
export const updateSkills = (skills: readonly Skill[], places: number[]): Skill[] =>
  rate(
    skills.map((skill) => [skill]),
    { rank: places, tau: TAU },
  ).flat();
