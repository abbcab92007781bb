import { createInitialBoard, replayMoves, getRuleSet, unwrapResult } from '@pyramid/core/rules';
import { solveBoard } from '@pyramid/core/solver';

const solveDeck = (rules, deck) =>
  solveBoard(createInitialBoard(getRuleSet(rules), deck), { goal: 'any' }).moves;

export function findWinningLine(rules, deck) {
  const moves = solveDeck(rules, deck);
  if (!moves) throw new Error(`The deck has no solution under rules=${rules}.`);
  return moves;
}

/** Returns the shortest prefix of `line` that leaves at most `cardsLeft` cards. */
export function getMovesUntilCardsLeft(cardsLeft, { rules, deck, line }) {
  const getCardsLeftAfter = (moveCount) =>
    unwrapResult(replayMoves(getRuleSet(rules), deck, line.slice(0, moveCount))).board.cardsLeft;
  return line.slice(0, line.findIndex((_, index) => getCardsLeftAfter(index + 1) <= cardsLeft) + 1);
}

export async function loadDeal(server, { id, rules }) {
  const deck = await server.getDeck(id);
  return { id, rules, deck, line: solveDeck(rules, deck) };
}

/** Creates a lobby in which every seat is taken. Every player is watching it and none is ready. */
export async function createFullLobby(server, settings = {}) {
  const players = [];
  for (const name of ['Ada', 'Ben', 'Cy'].slice(0, settings.seats ?? 2))
    players.push(await server.createPlayer(name));
  const game = await players[0].post('/api/races', { rules: 'pyramid', ...settings });
  for (const player of players) {
    await player.postAction(game.id, 'join');
    await player.watchGame(game.id);
  }
  return { ...(await loadDeal(server, game)), players };
}

/** Creates a race and advances the clock to the end of its countdown. */
export async function startRace(server, settings = {}) {
  const race = await createFullLobby(server, settings);
  for (const player of race.players) await player.postAction(race.id, 'ready');
  await server.advanceClock(3000);
  return race;
}

export async function startDaily(server, player, variant = 'pyramid') {
  return loadDeal(server, await player.post(`/api/daily/${variant}/start`));
}

export const pluckField = (rows, field) => rows.map((row) => row[field]);
