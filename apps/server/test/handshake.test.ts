// The web app's socket, against a server that rejects its handshake.
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { openPageSocket } from '../../../tests/chaos/infrastructure/socket.ts';
import { test } from './support/fixtures.ts';

function openTestSocket(server, cookie) {
  const socket = openPageSocket(server.url, cookie, { reconnectionDelay: 10, reconnectionDelayMax: 100 });
  onTestFinished(() => void socket.close());
  return socket;
}

async function fillPlayerSocketLimit(server) {
  const player = await server.createPlayer();
  const tabs = Array.from({ length: 50 }, () => server.openTab(player).connect());
  await Promise.all(tabs.map((tab) => once(tab, 'connect')));
  return { cookie: player.cookie, tabs };
}

test('the reconnection delay doubles while the database is down, and resets on connection', async ({
  server,
}) => {
  const { cookie } = await server.createPlayer();
  const logError = vi.spyOn(server.app.http.log, 'error').mockImplementation(() => null);
  const findPlayer = vi.spyOn(server.app.services.players, 'findPlayerBySecret');
  onTestFinished(() => [logError, findPlayer].forEach((spy) => spy.mockRestore()));
  for (let count = 0; count < 5; count += 1)
    findPlayer.mockRejectedValueOnce(new Error('Connection terminated'));

  const socket = openTestSocket(server, cookie);
  const delaysMs = [];
  socket.io.on('close', () => delaysMs.push(socket.io.reconnectionDelay()));
  await once(socket, 'connect');
  expect(delaysMs).toEqual([20, 40, 80, 160, 320]);
  expect([socket.io.reconnectionDelay(), socket.io.reconnectionDelayMax()]).toEqual([10, 100]);
});

test('a handshake that is rejected at a limit is retried until it succeeds', async ({ server }) => {
  const { cookie, tabs } = await fillPlayerSocketLimit(server);
  const socket = openTestSocket(server, cookie);
  for (let count = 0; count < 3; count += 1)
    expect((await once(socket, 'connect_error'))[0].message).toBe('too-many');
  tabs[0].close();
  await expect.poll(() => socket.connected).toBe(true);
});

test('closing a rejected socket cancels its retry', async ({ server }) => {
  const { cookie } = await fillPlayerSocketLimit(server);
  const closedSocket = openTestSocket(server, cookie);
  await once(closedSocket, 'connect_error');
  const connect = vi.spyOn(closedSocket.close(), 'connect');

  // The retries of a later socket show that the delay has passed.
  const laterSocket = openTestSocket(server, cookie);
  for (let count = 0; count < 3; count += 1) await once(laterSocket, 'connect_error');
  expect(connect).not.toHaveBeenCalled();
});
