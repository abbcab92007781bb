import { createInitialBoard, getRuleSet } from '@pyramid/core/rules';
import { solveBoard } from '@pyramid/core/solver';
import { expect, vi } from 'vitest';
import { escapeControlCharacters } from '../src/cli/output.ts';
import { openDatabase } from '../src/platform/db/database.ts';
import { runCli } from './support/command.ts';
import { test } from './support/fixtures.ts';
import { pluckField, createFullLobby, startDaily } from './support/games.ts';
import { installation, SECOND } from './support/server.ts';
import { matchCliError } from './support/storage.ts';

const createOperatorCli = (environment) => {
  const runCommand = (...args) => runCli(args, { environment });
  const getOutput = async (...args) => {
    const { stdout, ...rest } = await runCommand(...args);
    expect(rest).toEqual({ status: 0, stderr: '' });
    return stdout;
  };
  const getJsonRows = async (...args) =>
    (await getOutput(...args, '--json'))
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { runCommand, getOutput, getJsonRows };
};
const waitUntil = (assertion) => vi.waitFor(assertion, 10_000);

// The commands use the real clock. Games dated far in the future never expire under it.
test.beforeEach(({ server }) => server.skipDays(100 * 365));

test('a rename is pushed to open games of a running server, and output escapes control characters', async ({
  server,
  storage,
}) => {
  const { runCommand, getOutput } = createOperatorCli(storage);
  const {
    players: [ada, ben],
  } = await createFullLobby(server);
  expect(await getOutput('player', 'rename', `${server.url}/p/${ada.id}?from=chat`, 'Ada', 'King')).toContain(
    '"Ada King"',
  );
  await waitUntil(async () => expect((await ben.getPushes('game')).at(-1).runs[0].name).toBe('Ada King'));

  const sameNamePlayer = await server.createPlayer('Ben');
  expect(await runCommand('player', 'hide', 'ben')).toEqual(matchCliError('Several players have the name'));
  const findPlayerIds = (text) =>
    server.app.services.moderation.findPlayers(text).then((players) => pluckField(players, 'id'));
  expect([await findPlayerIds(' BEN #1'), await findPlayerIds('a  KIN'), await findPlayerIds('%')]).toEqual([
    [sameNamePlayer.id],
    [ada.id],
    [],
  ]);
  await expect(server.app.services.moderation.renamePlayer(ada.id, 'A\nB')).rejects.toThrow(
    'control characters',
  );

  // Routes reject this name, but a restored or edited database may contain it.
  const text = 'Fuck\u001b[2J\u009b\u202e\u{e0041}';
  await server.db.prisma.name.updateMany({ where: { playerId: ben.id, chosen: true }, data: { text } });
  await server.db.prisma.player.update({ where: { id: ben.id }, data: { name: text } });
  expect(await getOutput('review', 'names')).toMatch(
    new RegExp(`^PLAYER[ -~]+\n${ben.id} +fuck +Fuck[ -~]+\n$`),
  );
  expect(JSON.parse(escapeControlCharacters(JSON.stringify(text)))).toBe(text);
}, 60_000);

test('striking and hiding update leaderboards immediately and are reversible, with or without a running server', async ({
  server,
  storage,
}) => {
  const { getOutput, getJsonRows } = createOperatorCli(storage);
  const [ada, ben] = [await server.createPlayer('Ada L'), await server.createPlayer('Ben J')];
  const first = await startDaily(server, ada);
  await ada.playMoves(first.id, first.line);
  const challenge = await ada.postAction(first.id, 'challenge');
  const { id } = await ben.post(`/api/challenges/${challenge.id}/start`);
  await ben.postAction(id, 'finish');
  const getListedNames = async () =>
    pluckField((await ada.get('/api/daily/pyramid/leaderboard')).entries, 'name');
  const getRanks = async () => pluckField((await ada.get(`/api/challenges/${challenge.id}`)).entries, 'rank');
  expect([await getListedNames(), await getRanks()]).toEqual([
    ['Ada L', 'Ben J'],
    [1, 2],
  ]);

  // No run ends on this leaderboard, so only the command can cause a push.
  const subscriber = server.createClient();
  await subscriber.emit('watchLeaderboard', { variant: 'giza', day: server.today });
  await getOutput('result', 'strike', `${server.url}/g/${id}`);
  expect([await getListedNames(), await getRanks()]).toEqual([['Ada L'], [1, null]]);
  await waitUntil(async () => expect(await subscriber.getPushes('leaderboard')).toHaveLength(1));
  expect(await getJsonRows('player', 'results', 'ben j')).toMatchObject([{ gameId: id, counts: false }]);
  await server.app.services.moderation.setStruck(id, false);
  expect([await getListedNames(), await getRanks()]).toEqual([
    ['Ada L', 'Ben J'],
    [1, 2],
  ]);

  await server.close();
  // A command must not apply its own NAMES setting to every player.
  await createOperatorCli({ ...storage, NAMES: 'generated' }).getOutput('player', 'hide', ada.id);
  server.db = await openDatabase(server.settings, installation);
  expect(await server.db.prisma.player.count({ where: { name: 'Ben J' } })).toBe(1);
  await server.listen();
  expect(await getListedNames()).toEqual(['Ben J']);
  expect(await getOutput('player', 'find', 'ada l')).toMatch(new RegExp(`${ada.id} +hidden +Ada L\n$`));
  await server.app.services.moderation.setHidden('Ada L', false);
  expect(await getListedNames()).toEqual(['Ada L', 'Ben J']);
}, 60_000);

test('review lists runs flagged for pace, foresight or copying, and does not change them', async ({
  server,
  storage,
}) => {
  const clearDaily = async (name, variant, getLine, timeMs) => {
    const player = await server.createPlayer(name);
    const daily = await startDaily(server, player, variant);
    await server.advanceClock(timeMs);
    await player.playMoves(daily.id, getLine(daily));
    return daily.id;
  };
  const withUndos =
    (count) =>
    ({ line }) => [...Array(count).fill([line[0], 'undo']).flat(), ...line];
  const findShortestLine = ({ deck }) =>
    solveBoard(createInitialBoard(getRuleSet('pyramid'), deck), { goal: 'shortest' }).moves;

  const originalGameId = await clearDaily('Honest', 'pyramid', withUndos(1), 90 * SECOND);
  await clearDaily('Copier', 'pyramid', withUndos(1), 90 * SECOND);
  await clearDaily('Hasty', 'pyramid', withUndos(2), 5 * SECOND);
  await clearDaily('Seer', 'pyramid', findShortestLine, 90 * SECOND);
  // Giza has no hidden cards, so foresight does not apply.
  await clearDaily('Open', 'giza', withUndos(0), 90 * SECOND);

  const names = ['Honest', 'Copier', 'Hasty', 'Seer', 'Open'];
  const flaggedRuns = (await createOperatorCli(storage).getJsonRows('review', 'runs')).filter(({ name }) =>
    names.includes(name),
  );
  expect(flaggedRuns).toMatchObject([
    { name: 'Seer', reasons: [{ sign: 'foresight' }] },
    { name: 'Hasty', reasons: [{ sign: 'pace' }] },
    { name: 'Copier', reasons: [{ sign: 'copy', detail: expect.stringContaining(originalGameId) }] },
  ]);
  expect((await server.createClient().get('/api/daily/pyramid/leaderboard')).total).toBe(4);
}, 60_000);
