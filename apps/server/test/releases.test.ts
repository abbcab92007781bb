import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { openDatabase } from '../src/platform/db/database.ts';
import { readSettings } from '../src/platform/config/settings.ts';
import { runCli } from './support/command.ts';
import { withStorage } from './support/fixtures.ts';
import { loadReleases } from './support/releases.ts';
import { installation, createTestClock, TestServer } from './support/server.ts';
import { readDatabaseContents, createTempDirectory, withPool } from './support/storage.ts';

const expectCliSuccess = async (args, environment) =>
  expect(await runCli(args, { environment })).toMatchObject({ status: 0, stderr: '' });

describe.for(loadReleases())('the data written by version $version', (release) => {
  async function expectReleaseDataServed(storage) {
    const clock = createTestClock();
    clock.set(release.now);
    const server = await TestServer.start(storage, clock);
    const player = server.createClient(release.cookie);
    for (const [path, expectedBody] of Object.entries(release.answers))
      expect(await player.get(path), path).toMatchObject(expectedBody);

    // The scenario's first race was won by the player, who then asked for a rematch.
    const games = await Promise.all(
      Object.keys(release.answers)
        .filter((path) => path.startsWith('/api/games/'))
        .map((path) => player.get(path)),
    );
    const lobby = games.find(({ race }) => race?.round === 2);
    const first = games.find(({ race }) => race?.rematchId === lobby.id);
    expect(first.race).toMatchObject({ roomId: first.id, code: lobby.race.code });
    expect(await player.get(`/api/invites?code=${lobby.race.code}`)).toEqual({
      gameId: lobby.id,
      roomId: first.id,
    });
    expect(await player.get(`/api/rooms/${first.id}`)).toMatchObject({
      hostId: first.race.hostId,
      members: first.runs.map(({ playerId, wins }) => ({ playerId, wins })),
    });

    const { gameId, seq, move } = release.pending;
    expect(await player.sendMove(gameId, seq, move)).toMatchObject({ ok: true });
    const newDevice = server.createClient();
    await newDevice.post('/api/sign-in', { secret: release.recoveryKey });
    expect(await newDevice.get('/api/me')).toMatchObject(release.answers['/api/me']);
    await server.close();
  }

  test('its backup restores', () =>
    withStorage(async (storage) => {
      await expectCliSuccess(['restore', release.backup], storage);
      await expectReleaseDataServed(storage);
    }));

  test.skipIf(inject('postgresUrl'))('its embedded database opens', async () => {
    const DATA_DIR = await createTempDirectory();
    release.extractDatabase(DATA_DIR);
    await expectReleaseDataServed({ DATA_DIR });
  });

  test.runIf(inject('postgresUrl'))(
    'every row is preserved from embedded to PostgreSQL and back',
    () =>
      withStorage(async (postgres) => {
        const directory = await createTempDirectory();
        const [first, last, file] = [
          { DATA_DIR: directory },
          { DATA_DIR: join(directory, 'new') },
          join(directory, 'backup'),
        ];
        release.extractDatabase(directory);
        const migrated = await openDatabase(readSettings(first), installation);
        const original = await readDatabaseContents(migrated.pool).finally(() => migrated.close());
        for (const [from, to] of [
          [first, postgres],
          [postgres, last],
        ]) {
          await expectCliSuccess(['backup', file], from);
          await expectCliSuccess(['restore', file], to);
        }
        expect(await withPool(postgres, readDatabaseContents)).toEqual(original);
        expect(await withPool(last, readDatabaseContents)).toEqual(original);
      }),
    120_000,
  );
});
