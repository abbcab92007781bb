import { expect, test } from 'vitest';
import { withRedisCluster } from '../support/cluster.ts';
import {
  connectSocket,
  createFriends,
  createPrivateLobby,
  invitePlayer,
  listFriends,
} from '../support/friends.ts';
import { MINUTE, SECOND } from '../support/server.ts';

/** Ada is connected to the first server and Ben to the second. Both are subscribed to their topics. */
const withTwoServers = (runTest) =>
  withRedisCluster(async (firstServer, secondServer) => {
    const [ada, benOnFirstServer] = await createFriends(firstServer);
    const ben = secondServer.openTab(benOnFirstServer);
    await connectSocket(ada);
    await firstServer.advanceClock(SECOND);
    await connectSocket(ben);
    await secondServer.advanceClock(SECOND);
    await runTest({ firstServer, secondServer, ada, ben });
  });

test('an invitation and a change of presence reach a socket on another server', () =>
  withTwoServers(async ({ secondServer, ada, ben }) => {
    expect(await listFriends(ada)).toMatchObject([{ online: true }]);
    await expect.poll(() => ada.getPushes('friends')).toHaveLength(1);

    const { id } = await createPrivateLobby(ada);
    await invitePlayer(ada, id, ben);
    await expect
      .poll(() => ben.getPushes('notification'))
      .toMatchObject([{ kind: 'invitation', gameId: id }]);

    ben.socket.close();
    await expect.poll(() => secondServer.app.services.sockets.listClients()).toEqual([]);
    await secondServer.advanceClock(SECOND);
    expect(await listFriends(ada)).toMatchObject([{ online: false }]);
    await expect.poll(() => ada.getPushes('friends')).toHaveLength(2);
  }));

test('the players of a server whose jobs have stopped appear offline after 30 s', () =>
  withTwoServers(async ({ firstServer, secondServer, ada, ben }) => {
    await secondServer.app.services.scheduler.stop();
    await firstServer.advanceClock(30 * SECOND - 1);
    expect(await listFriends(ada)).toMatchObject([{ online: true }]);
    await firstServer.advanceClock(1);
    expect(await listFriends(ada)).toMatchObject([{ online: false }]);
    expect(await listFriends(ben)).toMatchObject([{ online: true }]);
    expect(await firstServer.db.prisma.connection.count({ where: { playerId: ben.id } })).toBe(0);

    // A server whose lease was deleted during an outage stores its connections again.
    await secondServer.advanceClock(MINUTE);
    expect(await listFriends(ada)).toMatchObject([{ online: true }]);
  }));
