// The scenario from which a release's fixture is generated. It must use every feature that stores data.
import { createPrivateLobby, invitePlayer } from '../../../apps/server/test/support/friends.ts';
import { getMovesUntilCardsLeft, loadDeal, startDaily } from '../../../apps/server/test/support/games.ts';
import { createPushDevice } from '../../../apps/server/test/support/push.ts';
import { DAY, MINUTE, SECOND } from '../../../apps/server/test/support/server.ts';
import { PYRAMID_FIRST } from '../../../packages/core/test/deals.ts';
import { formatDeck } from '../../../packages/core/src/rules/index.ts';
import { expect } from './fixtures.ts';
import { waitForBoard, getStoredMoves } from './online.ts';
import {
  getButton,
  waitForControls,
  toggleSetting,
  openSettings,
  getResult,
  getStat,
  tapMoves,
} from './table.ts';

/** Returns the player whose browser storage is saved, and the API paths and pages that tests request later. */
export async function populateServer(server) {
  const [zoe, li, ben, hiddenPlayer] = [
    await server.createPlayer('Zoë'),
    await server.createPlayer('李雷'),
    await server.createPlayer('Zoë'),
    await server.createPlayer(),
  ];
  const { moderation } = server.app.services;
  const games = [];
  const playAfterDelay = async (player, id, moves) => {
    await server.advanceClock(20 * SECOND);
    await player.playMoves(id, moves);
    games.push(id);
  };
  const startRaceWith = async (settings, guests) => {
    const game = await zoe.post('/api/races', settings);
    for (const player of [zoe, ...guests]) {
      await player.postAction(game.id, 'join');
      await player.watchGame(game.id);
    }
    for (const player of [zoe, ...guests]) await player.postAction(game.id, 'ready');
    await server.advanceClock(3 * SECOND);
    return loadDeal(server, game);
  };

  const league = await zoe.post('/api/leagues', { name: 'The "Nile" & co' });
  await li.post(`/api/league-invites/${league.inviteToken}/join`);

  const day = server.today;
  const dailies = [];
  for (const [index, player] of [zoe, li, ben, hiddenPlayer].entries()) {
    const daily = await startDaily(server, player);
    await playAfterDelay(
      player,
      daily.id,
      index < 2 ? [daily.line[0], 'undo', ...daily.line] : getMovesUntilCardsLeft(20, daily),
    );
    if (index >= 2) await player.postAction(daily.id, 'finish');
    dailies.push(daily.id);
  }
  await moderation.setStruck(dailies[2], true);
  await moderation.setHidden(hiddenPlayer.id, true);
  await server.skipDays(2);

  const twoPlayerRace = await startRaceWith({ rules: 'giza' }, [li]);
  await ben.watchGame(twoPlayerRace.id);
  await li.playMoves(twoPlayerRace.id, getMovesUntilCardsLeft(40, twoPlayerRace));
  await playAfterDelay(zoe, twoPlayerRace.id, twoPlayerRace.line);
  games.push((await zoe.postAction(twoPlayerRace.id, 'rematch')).id);

  const challenge = await zoe.postAction(twoPlayerRace.id, 'challenge');
  const attempt = await ben.post(`/api/challenges/${challenge.id}/start`);
  await playAfterDelay(ben, attempt.id, getMovesUntilCardsLeft(30, twoPlayerRace));
  await ben.postAction(attempt.id, 'finish');
  const log = PYRAMID_FIRST.moves.map((move, index) => [move, 1500 * (index + 1)]);
  const soloChallenge = await zoe.post('/api/challenges', {
    rules: 'pyramid',
    deck: formatDeck(PYRAMID_FIRST.deck),
    log,
  });

  await li.post('/api/solo-results/sync', {
    playerId: li.id,
    results: [
      {
        id: 'game',
        at: server.clock.now(),
        rules: 'giza',
        won: true,
        hinted: false,
        moves: 28,
        timeMs: 90_000,
      },
    ],
  });

  const botRace = await startRaceWith(
    { rules: 'pyramid,passes=3', bot: 'easy', private: true, timeLimitS: 60 },
    [],
  );
  await playAfterDelay(zoe, botRace.id, getMovesUntilCardsLeft(24, botRace));
  await server.advanceClock(MINUTE);

  const deletedPlayer = await server.createPlayer('Leaver');
  const deletedPlayerRace = await startRaceWith({ rules: 'pyramid', dealNumber: 17 }, [deletedPlayer]);
  await playAfterDelay(zoe, deletedPlayerRace.id, ['draw']);
  for (const player of [zoe, deletedPlayer]) await player.postAction(deletedPlayerRace.id, 'finish');
  await deletedPlayer.post('/api/account/delete', { playerId: deletedPlayer.id });

  await li.post('/api/seeks', { variant: 'pyramid' });
  const { gameId } = await zoe.post('/api/seeks', { variant: 'pyramid' });
  const match = await loadDeal(server, { id: gameId, rules: 'pyramid' });
  await server.advanceClock(6 * SECOND);
  await li.playMoves(gameId, ['draw']);
  await playAfterDelay(zoe, gameId, match.line);

  const friendLink = await zoe.post('/api/me/friend-link');
  await li.post(`/api/friend-links/${friendLink.token}/accept`);
  await ben.post(`/api/friends/${zoe.id}`);
  await li.post(`/api/players/${ben.id}/block`);
  const ghostRun = await loadDeal(
    server,
    await zoe.post('/api/ghost-runs', { rules: 'giza', playerIds: [li.id] }),
  );
  await playAfterDelay(zoe, ghostRun.id, ghostRun.line);
  await invitePlayer(li, (await createPrivateLobby(li)).id, zoe);

  // With no category and an expired delivery, a server that opens the fixture contacts no push service.
  await zoe.post('/api/push/subscribe', createPushDevice({ categories: [] }).subscription);
  const { sessionHash } = await server.db.prisma.pushSubscription.findFirstOrThrow();
  await server.db.prisma.pushDelivery.create({
    data: { sessionHash, dueAt: new Date(server.clock.now() + DAY), expiresAt: new Date(0) },
  });

  await li.post('/api/account/code');
  const { key: recoveryKey } = await zoe.post('/api/account/recovery-key');
  return {
    player: zoe,
    recoveryKey,
    day,
    paths: [
      '/api/me',
      ...games.map((id) => `/api/games/${id}`),
      `/api/daily/pyramid/leaderboard?day=${day}`,
      ...[challenge, soloChallenge].map(({ id }) => `/api/challenges/${id}`),
      `/api/leagues/${league.id}`,
      `/api/leagues/${league.id}/daily/pyramid?day=${day}`,
      `/api/players/${zoe.id}/games`,
    ],
    pages: [
      `/g/${twoPlayerRace.id}`,
      `/g/${twoPlayerRace.id}/replay`,
      `/g/${games[games.indexOf(twoPlayerRace.id) + 1]}`,
      `/c/${challenge.id}`,
      `/p/${zoe.id}`,
      `/leagues/${league.id}`,
      `/l/${league.inviteToken}`,
      `/f/${friendLink.token}`,
    ],
  };
}

/** Changes every setting from its default, and leaves one move pending. */
export async function populateBrowser(server, page, link, { player, day }) {
  // An unread invitation would show a banner over each page.
  await player.post('/api/notifications/read');
  await page.goto('/play/pyramid');
  await getButton(page, /^Skip/).click();

  await page.goto('/deal');
  await page.getByLabel('The 52 cards').fill(formatDeck(PYRAMID_FIRST.deck));
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await waitForControls(page);
  await tapMoves(page, PYRAMID_FIRST.moves);
  await expect(getResult(page)).toBeVisible();

  await page.goto('/race');
  await page.getByRole('switch', { name: 'List on Watch and TV' }).uncheck();

  await page.goto('/deal');
  await getButton(page, 'Solve').click();
  await expect(page.getByRole('link', { name: 'Watch it on the table' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Pick cards' }).check();
  await getButton(page, 'Clear').click();
  await page.getByRole('radio', { name: 'Giza' }).check();
  await page.getByRole('radio', { name: /number/i }).check();
  await page.getByLabel('Deal number').last().fill('17');

  await page.goto('/play/apophis');
  await waitForControls(page);
  await tapMoves(page, ['draw', 'draw', 'undo']);
  await expect(getStat(page, 'Moves')).toHaveText('3');

  await page.goto(`/daily?variant=pyramid&day=${day}`);
  await expect(getButton(page, 'Play this deal, unranked')).toBeVisible();

  await page.goto('/play/giza');
  await waitForControls(page);
  await openSettings(page);
  await page.getByRole('radio', { name: 'Dark' }).check();
  for (const toggle of await page.getByRole('switch').all()) await toggle.click();
  const switchesOn = await page.getByRole('switch', { checked: true }).count();

  const race = await player.post('/api/races', { rules: 'pyramid', bot: 'easy' });
  await player.postAction(race.id, 'ready');
  await server.advanceClock(3 * SECOND);
  await page.goto(`/g/${race.id}`);
  await waitForBoard(page);
  await toggleSetting(page, /reactions/);

  const { id, line } = await startDaily(server, player, 'giza');
  await page.goto(`/g/${id}`);
  await waitForBoard(page);
  await tapMoves(page, line.slice(0, 2));
  await expect.poll(() => getStoredMoves(server, page, id)).toHaveLength(2);
  link.dropConnections();
  await tapMoves(page, [line[2]]);
  return { switchesOn, pending: { gameId: id, seq: 3, move: line[2] } };
}
