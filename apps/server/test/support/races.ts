import { loadDeal, getMovesUntilCardsLeft } from './games.ts';

/** Plays a race that `players[0]` wins with one removal. Returns the game id. */
export async function playRace(server, players, settings = {}) {
  const [winner] = players;
  const game = await winner.post('/api/races', { rules: 'pyramid', seats: players.length, ...settings });
  for (const player of players) await player.postAction(game.id, 'join');
  for (const player of players) await player.postAction(game.id, 'ready');
  await server.advanceClock(3000);
  return finishRace(server, game, players);
}

export async function playRatedRace(server, players) {
  let gameId;
  for (const player of players) ({ gameId } = await player.post('/api/seeks', { variant: 'pyramid' }));
  await server.advanceClock(15_000);
  const game = { id: gameId, rules: 'pyramid' };
  await players[1].playMoves(gameId, ['draw']);
  return finishRace(server, game, players);
}

export async function finishRace(server, game, [winner, ...losers]) {
  const deal = await loadDeal(server, game);
  await winner.playMoves(game.id, getMovesUntilCardsLeft(27, deal));
  for (const player of [winner, ...losers]) await player.postAction(game.id, 'finish');
  return game.id;
}
