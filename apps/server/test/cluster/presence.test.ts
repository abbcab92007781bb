import { expect, test } from 'vitest';
import { withRedisCluster } from '../support/cluster.ts';
import { startRace } from '../support/games.ts';

test('a game’s first watcher on a server is not told that racers on another server are absent', () =>
  withRedisCluster(async (firstServer, secondServer) => {
    const { id, players } = await startRace(firstServer);
    const [ada, ben] = players;
    await ben.emit('unwatch', { gameId: id });

    const spectator = secondServer.createClient();
    expect((await spectator.watchGame(id)).presence.present).toContain(ada.id);
    await expect
      .poll(async () => (await spectator.getPushes('presence')).at(-1))
      .toEqual({ gameId: id, present: [ada.id], spectators: 1 });
  }));
