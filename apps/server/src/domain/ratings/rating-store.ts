import type { Transaction } from '../../platform/db/database.ts';
import { type RaceGame, replaceRun } from '../games/model/game.ts';
import { lockExistingPlayers } from '../players/player-store.ts';
import { INITIAL_SKILL, type Skill, toRatingPoints, updateSkills } from './rating-model.ts';

export async function getRatingPoints(tx: Transaction, playerId: string, variant: string): Promise<number> {
  const skill = await tx.rating.findUnique({ where: { playerId_variant: { playerId, variant } } });
  return toRatingPoints(skill ?? INITIAL_SKILL);
}

/** Must run in the transaction that ends the race, so that each race is rated exactly once. */
export async function recordRatings(tx: Transaction, game: RaceGame): Promise<RaceGame> {
  if (!game.race.rated || game.runs.some((run) => run.place === null)) return game;
  const variant = game.rules.id;

  // A player who has deleted their account counts as new, and nothing is stored for them.
  const playerIds = await lockExistingPlayers(
    tx,
    game.runs.map((run) => run.playerId),
  );
  // The upsert locks each row. The order of ids prevents a deadlock between two races of the same players.
  const storedSkills = new Map<string, Skill>();
  for (const playerId of playerIds) {
    const { mu, sigma } = await tx.rating.upsert({
      where: { playerId_variant: { playerId, variant } },
      create: { playerId, variant, ...INITIAL_SKILL, games: 1 },
      update: { games: { increment: 1 } },
    });
    storedSkills.set(playerId, { mu, sigma });
  }

  const newSkills = updateSkills(
    game.runs.map(({ playerId }) => storedSkills.get(playerId) ?? INITIAL_SKILL),
    game.runs.map((run) => run.place ?? 0),
  );
  let ratedGame = game;
  for (const [seat, run] of game.runs.entries()) {
    const [oldSkill, newSkill] = [storedSkills.get(run.playerId), newSkills[seat]];
    if (!oldSkill || !newSkill) continue;
    await tx.rating.updateMany({
      where: { playerId: run.playerId, variant },
      data: { mu: newSkill.mu, sigma: newSkill.sigma },
    });
    const rating = toRatingPoints(oldSkill);
    ratedGame = replaceRun(ratedGame, { ...run, rating, ratingChange: toRatingPoints(newSkill) - rating });
  }
  return ratedGame;
}
