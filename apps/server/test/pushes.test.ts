import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { getMovesUntilCardsLeft, pluckField, startRace } from './support/games.ts';

/** More than the broadcaster writes to in one event-loop turn. */
const SPECTATOR_COUNT = 120;

test('a move is pushed in the form that each viewer may see, and not to its sender', async ({ server }) => {
  const race = await startRace(server);
  const [ada, ben] = race.players;
  const [otherTab, spectator] = [server.openTab(ada), server.createClient()];
  for (const client of [otherTab, spectator]) await client.watchGame(race.id);
  const moves = getMovesUntilCardsLeft(27, race);
  await ada.playMoves(race.id, moves);

  const getPushedMoves = async (client) => pluckField(await client.getPushes('moves'), 'moves').flat();
  expect(await getPushedMoves(otherTab)).toEqual(moves);
  expect(await getPushedMoves(spectator)).toEqual(moves);
  expect(await getPushedMoves(ada)).toEqual([]);
  expect(await getPushedMoves(ben)).toEqual([]);
  expect(await ben.getPushes('progress')).toMatchObject([{ playerId: ada.id }]);
});

test('spectators who are written to in chunks each get every move once, and the result', async ({
  server,
}) => {
  const race = await startRace(server);
  const [ada] = race.players;
  const spectators = Array.from({ length: SPECTATOR_COUNT }, () => server.createClient());
  await Promise.all(spectators.map((spectator) => spectator.watchGame(race.id)));
  const listPayloads = ({ pushes }, name) =>
    pluckField(
      pushes.filter(({ event }) => event === name),
      'payload',
    );

  const moves = race.line.slice(0, -1);
  for (const move of moves) await ada.playMoves(race.id, [move]);
  await expect
    .poll(() => spectators.map((spectator) => pluckField(listPayloads(spectator, 'moves'), 'moves').flat()))
    .toEqual(spectators.map(() => moves));

  await ada.playMoves(race.id, race.line.slice(-1));
  await expect
    .poll(() => spectators.map((spectator) => listPayloads(spectator, 'game').at(-1)?.phase))
    .toEqual(spectators.map(() => 'over'));
});
