// The expected outcome of every route and socket event for every kind of viewer. Each cell is one test.
import { API_ROUTES } from '@pyramid/core/protocol';
import { formatDeck } from '@pyramid/core/rules';
import { describe, expect } from 'vitest';
import { test as baseTest } from './support/fixtures.ts';
import { startDaily, startRace } from './support/games.ts';
import { createPushDevice } from './support/push.ts';
import { SECOND } from './support/server.ts';

/**
 * Columns: method, route or event, target, and the outcome for each viewer.
 *
 * - An outcome is an error code, `ok`, or for a game the number of runs whose deck is included.
 * - `target/name` applies `PRECONDITIONS[name]` first.
 * - `*` marks a case that changes the outcome of another. Its scenario is discarded afterwards.
 */
const [VIEWER_NAMES, ...ROWS] = `
                                                              anonymous       resigned    spectator   opponent    player
  GET  /games/:id                      race                   2               2           2           1           1
  GET  /games/:id                      lobby                  0               0           0           0           0
  GET  /games/:id                      daily                  forbidden       forbidden   1           forbidden   1
  GET  /games/:id                      attempt                forbidden       forbidden   forbidden   2           1
  EMIT watch                           race                   2               2           2           1           1
  EMIT watch                           lobby                  0               0           0           0           0
  EMIT watch                           daily                  forbidden       forbidden   1           forbidden   1
  EMIT watch                           attempt                forbidden       forbidden   forbidden   2           1
  EMIT move                            race                   unauthenticated not-seated  not-seated  ok          ok
  EMIT move                            lobby                  unauthenticated not-seated  not-seated  not-playing not-playing
  EMIT move                            daily                  unauthenticated not-seated  not-seated  not-seated  ok
  EMIT move                            attempt                unauthenticated not-seated  not-seated  not-seated  illegal
  EMIT react                           race                   not-seated      not-seated  not-seated  ok          ok
  EMIT react                           daily                  not-seated      not-seated  not-seated  not-seated  not-seated
  EMIT unwatch                         daily                  ok              ok          ok          ok          ok
  EMIT watchLeaderboard                -                      ok              ok          ok          ok          ok
  EMIT notificationReceived            notification           unauthenticated ok          ok          ok          ok
  GET  /notifications                  -                      ok              ok          ok          ok          ok
  POST /notifications/read             -                      unauthenticated ok          ok          ok          ok
  POST /notifications/:id/read         notification           unauthenticated ok          ok          ok          ok
  POST /notifications/:id/dismiss      notification           unauthenticated ok          ok          ok          ok
  GET  /push                           -                      unauthenticated ok          ok          ok          ok
  POST /push/subscribe                 -                      unauthenticated ok          ok          ok          ok
  POST /push/unsubscribe               -                      unauthenticated ok          ok          ok          ok
  GET  /site                           -                      ok              ok          ok          ok          ok
  GET  /openapi.json                   -                      ok              ok          ok          ok          ok
  GET  /me                             -                      ok              ok          ok          ok          ok
  GET  /me/races                       -                      ok              ok          ok          ok          ok
  GET  /me/challenges                  -                      ok              ok          ok          ok          ok
  GET  /live                           -                      ok              ok          ok          ok          ok
  GET  /replays                        -                      ok              ok          ok          ok          ok
  GET  /tv                             -                      ok              ok          ok          ok          ok
  GET  /invites                        lobby                  ok              ok          ok          ok          ok
  GET  /rooms                          -                      ok              ok          ok          ok          ok
  GET  /rooms/:id                      lobby                  ok              ok          ok          ok          ok
  GET  /games/:id/head-starts          lobby                  unauthenticated not-host    not-host    not-host    ok
  GET  /games/:id/head-starts          daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  GET  /daily                          -                      ok              ok          ok          ok          ok
  GET  /daily/calendar                 -                      ok              ok          ok          ok          ok
  GET  /daily/:variant/leaderboard     -                      ok              ok          ok          ok          ok
  GET  /daily/:variant/distribution    -                      ok              ok          ok          ok          ok
  GET  /players/:id                    player                 ok              ok          ok          ok          ok
  GET  /players/:id/games              spectator              ok              ok          ok          ok          ok
  GET  /games/:id/personal-best        daily                  unauthenticated ok          ok          ok          ok
  GET  /challenges/:id                 challenge              ok              ok          ok          ok          ok
  GET  /leagues                        -                      ok              ok          ok          ok          ok
  GET  /leagues/:id                    league                 not-found       not-found   not-found   ok          ok
  GET  /leagues/:id/daily/:variant     league                 not-found       not-found   not-found   ok          ok
  GET  /leagues/:id/standings/:variant league                 not-found       not-found   not-found   ok          ok
  GET  /league-invites/:token          league                 ok              ok          ok          ok          ok
  GET  /account                        -                      unauthenticated ok          ok          ok          ok
  GET  /account/export                 -                      unauthenticated ok          ok          ok          ok
  POST /games/:id/join                 race                   unauthenticated not-waiting not-waiting 1           1
  POST /games/:id/join                 lobby                  unauthenticated full        full        0           0
  POST /games/:id/join                 daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/join                 attempt                unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/queue                race                   unauthenticated full        full        1           1
  POST /games/:id/queue                daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/start                lobby                  unauthenticated not-host    not-host    not-host    not-ready
  POST /games/:id/start                daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/ready                lobby                  unauthenticated not-seated  not-seated  0           0
  POST /games/:id/ready                daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/rematch              race                   unauthenticated not-seated  not-seated  not-over    not-over
  POST /games/:id/rematch              daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/decline              race                   unauthenticated 2           2           1           1
  POST /games/:id/decline              lobby                  unauthenticated 0           0           0           0
  POST /games/:id/decline              daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/settings             race                   unauthenticated not-host    not-host    not-host    not-waiting
  POST /games/:id/settings             lobby                  unauthenticated not-host    not-host    not-host    0*
  POST /games/:id/settings             daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/challenge            race                   unauthenticated not-seated  not-seated  not-over    not-over
  POST /games/:id/challenge            daily                  unauthenticated not-seated  not-seated  not-seated  not-over
  POST /games/:id/remove               daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /games/:id/remove               lobby                  unauthenticated not-host    not-host    not-host    0*
  POST /games/:id/leave                race                   unauthenticated not-waiting not-waiting not-waiting not-waiting
  POST /games/:id/leave                lobby                  unauthenticated not-seated  not-seated  0*          0*
  POST /games/:id/finish               daily                  unauthenticated not-seated  not-seated  not-seated  1*
  POST /games/:id/finish               attempt                unauthenticated not-seated  not-seated  not-seated  2*
  POST /races                          -                      unauthenticated 0           0           0           0
  POST /seeks/cancel                   -                      unauthenticated ok          ok          ok          ok
  POST /seeks                          -                      unauthenticated ok          ok          ok          ok
  POST /challenges                     -                      unauthenticated ok          ok          ok          ok
  POST /solo-results/sync              -                      unauthenticated forbidden   forbidden   ok          forbidden
  POST /leagues                        -                      unauthenticated ok          ok          ok          ok
  POST /leagues/:id/rename             league                 unauthenticated not-found   not-found   forbidden   ok
  POST /leagues/:id/remove             league                 unauthenticated not-found   not-found   forbidden   ok*
  POST /leagues/:id/leave              league                 unauthenticated not-found   not-found   ok*         ok*
  GET  /friends                        -                      ok              ok          ok          ok          ok
  GET  /friends/:playerId/room         player                 unauthenticated ok          ok          ok          ok
  GET  /me/opponents                   -                      ok              ok          ok          ok          ok
  POST /me/presence                    -                      unauthenticated ok          ok          ok          ok
  POST /me/friend-link                 -                      unauthenticated ok          ok          ok          ok
  GET  /friend-links/:token            friendLink             ok              ok          ok          ok          ok
  GET  /games/:id/invitations          lobby                  unauthenticated ok          ok          ok          ok
  GET  /games/:id/ghost-recipients     attempt                unauthenticated ok          ok          ok          ok
  POST /games/:id/invite               lobby                  unauthenticated not-seated  not-seated  forbidden   forbidden
  POST /games/:id/invite               race                   unauthenticated not-seated  not-seated  not-waiting not-waiting
  POST /games/:id/invite               daily                  unauthenticated forbidden   forbidden   forbidden   forbidden
  POST /friends/:playerId              player                 unauthenticated ok          ok          ok          bad-request
  POST /friend-links/:token/accept     friendLink             unauthenticated ok          ok          ok          bad-request
  POST /friends/:playerId/remove       player                 unauthenticated ok          ok          ok          bad-request
  POST /players/:id/block              player                 unauthenticated ok          ok          ok          bad-request
  POST /players/:id/unblock            player                 unauthenticated ok          ok          ok          bad-request
  POST /account/code                   -                      unauthenticated ok          ok          ok          ok
  POST /account/recovery-key           -                      unauthenticated ok          ok          ok          ok
  POST /account/recovery-key/confirm   -                      unauthenticated not-found   not-found   not-found   not-found
  POST /account/rename-device          -                      unauthenticated not-found   not-found   not-found   ok
  POST /sign-in/check                  -                      not-found       not-found   not-found   not-found   not-found
  POST /sign-in                        -                      not-found       not-found   not-found   not-found   not-found
  POST /account/sign-out               -                      unauthenticated not-found   not-found   not-found   ok*
  POST /games/:id/invite               lobby/befriended       unauthenticated not-seated  not-seated  ok          forbidden
  POST /challenges/:id/send            challenge/befriended   unauthenticated forbidden   forbidden   ok          forbidden
  POST /ghost-runs                     -/befriended           unauthenticated forbidden   forbidden   0           forbidden
  POST /leagues/:id/new-link           league/allJoined       unauthenticated forbidden   forbidden   forbidden   ok
  POST /leagues/:id/delete             league/allJoined       unauthenticated forbidden   forbidden   forbidden   ok*
  POST /leagues/:id/leave              league/deleted         unauthenticated not-found   not-found   not-found   not-found
  POST /players                        -/opponentDeleted      ok              ok          ok          ok          ok
  POST /games/:id/leave                lobby/opponentRemoved  unauthenticated not-seated  not-seated  not-seated  0*
  POST /league-invites/:token/join     league/opponentRemoved unauthenticated ok          ok          ok          ok
  POST /account/delete                 -/playerSignedOut      unauthenticated forbidden   forbidden   ok          unauthenticated
  POST /daily/:variant/start           -/runsFinished         unauthenticated 1           1           1           1
  POST /challenges/:id/start           challenge/runsFinished unauthenticated 0           0           0           2
`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(/ +/));

const CASES = ROWS.flatMap(([method, route, subject, ...outcomes]) => {
  const [targetName, precondition] = subject.split('/');
  return VIEWER_NAMES.map((viewerName, index) => {
    const expected = outcomes[index].replace('*', '');
    const isDestructive = outcomes[index].endsWith('*');
    const title = `${method} ${route} on ${subject} by ${viewerName} returns ${expected}`;
    return [title, { method, route, targetName, precondition, viewerName, expected, isDestructive }];
  });
});

const getDeviceId = async (player) => (await player.get('/api/account')).devices[0].id;

const PRECONDITIONS = {
  befriended: async ({ viewers: { opponent, spectator } }) => {
    await opponent.post(`/api/friends/${spectator.id}`);
    await spectator.post(`/api/friends/${opponent.id}`);
  },
  opponentRemoved: async ({ viewers: { player, opponent }, targets: { lobby, league } }) => {
    await player.postAction(lobby.id, 'remove', { playerId: opponent.id });
    await player.post(`/api/leagues/${league.id}/remove`, { playerId: opponent.id });
  },
  runsFinished: async ({ viewers: { player }, targets: { daily, attempt } }) => {
    for (const { id } of [daily, attempt]) await player.postAction(id, 'finish');
  },
  allJoined: async ({ viewers: { resigned, spectator }, targets: { league } }) => {
    for (const viewer of [resigned, spectator])
      await viewer.post(`/api/league-invites/${league.inviteToken}/join`);
  },
  deleted: ({ viewers: { player }, targets: { league } }) => player.post(`/api/leagues/${league.id}/delete`),
  playerSignedOut: ({ viewers: { player }, body }) => player.post('/api/account/sign-out', body),
  opponentDeleted: ({ viewers: { opponent }, body }) => opponent.post('/api/account/delete', body),
};

/**
 * - `player` hosts a race and a private lobby with `opponent`, owns a league that `opponent` has joined, and has
 *   an open daily and an open attempt at `opponent`'s challenge.
 * - `spectator` has cleared the daily. `resigned` has finished it without clearing it. `anonymous` has no cookie.
 * - Every viewer has requested to watch every game, so that a push that leaks a secret is recorded.
 */
async function createScenario(server, precondition) {
  server.closeClients();
  const race = await startRace(server);
  const [player, opponent] = race.players;
  const [spectator, resigned] = [await server.createPlayer(), await server.createPlayer()];
  await player.playMoves(race.id, ['draw']);

  const lobby = await player.post('/api/races', { rules: 'pyramid', deal: 'any', private: true });
  await opponent.postAction(lobby.id, 'join');
  const daily = await startDaily(server, player);
  await spectator.playMoves((await spectator.post('/api/daily/pyramid/start')).id, daily.line);
  await resigned.postAction((await resigned.post('/api/daily/pyramid/start')).id, 'finish');

  const soloRun = { rules: 'giza', deck: formatDeck(race.deck.toReversed()), log: [] };
  const challenge = await opponent.post('/api/challenges', soloRun);
  const attempt = await player.post(`/api/challenges/${challenge.id}/start`);
  await server.advanceClock(3 * SECOND);
  const league = await player.post('/api/leagues', { name: 'Club' });
  await opponent.post(`/api/league-invites/${league.inviteToken}/join`);
  const friendLink = await player.post('/api/me/friend-link');

  const viewers = { anonymous: server.createClient(), resigned, spectator, opponent, player };
  for (const viewer of Object.values(viewers))
    await Promise.all([race, lobby, daily, attempt].map(({ id }) => viewer.watchGame(id)));

  const scenario = {
    precondition,
    viewers,
    targets: {
      race,
      lobby,
      daily,
      attempt,
      challenge,
      league,
      friendLink,
      player,
      spectator,
      notification: { id: '1' },
    },
    initialCookies: new Map(Object.values(viewers).map((viewer) => [viewer, viewer.cookie])),
    // One body is valid for every route, because each schema ignores unknown fields.
    body: {
      ...soloRun,
      ...createPushDevice().subscription,
      id: '1',
      seq: 1,
      move: 'draw',
      reaction: 'nice',
      variant: 'pyramid',
      day: server.today,
      name: 'Club',
      ready: false,
      secret: 'BCD FGH JKL',
      playerId: opponent.id,
      playerIds: [spectator.id],
      hidden: false,
      deviceId: await getDeviceId(player),
    },
  };
  if (precondition) await PRECONDITIONS[precondition](scenario);
  return scenario;
}

/** Consecutive cases with the same precondition reuse one scenario, unless a case fails or is destructive. */
const test = baseTest.extend({
  withScenario: [
    async ({ fileServer }, use) => {
      let reusable;
      await use(async ({ precondition, isDestructive }, runCase) => {
        const isReusable = reusable && reusable.precondition === precondition;
        const scenario = isReusable ? reusable : await createScenario(fileServer, precondition);
        reusable = undefined;
        await runCase(scenario);
        if (!isDestructive) reusable = scenario;
      });
    },
    { scope: 'file' },
  ],
});

async function requestOutcome(viewer, method, route, target, body) {
  const path = route
    .replace(':id', target?.id)
    .replace(':variant', 'pyramid')
    .replace(':playerId', target?.id)
    .replace(':token', target?.inviteToken ?? target?.token);
  const query = new URLSearchParams({ code: target?.race?.code, month: '2030-01' });
  const response =
    method === 'EMIT'
      ? await viewer.emit(route, { ...body, gameId: target?.id })
      : (await viewer.request(method, `/api${path}?${query}`, method === 'POST' ? body : undefined)).body;
  const game = response.game ?? response;
  if (game.phase) return String(game.runs.filter((run) => run.deck).length);
  return response.error?.code ?? (response.ok === false ? response.code : 'ok');
}

/** Asserts that, since the previous call, no viewer has received an undrawn card or another viewer's session secret. */
function expectNoLeaks({ viewers, targets: { race, daily }, initialCookies }) {
  // No run of the race has drawn these cards. In the daily, only the spectator's has.
  const formatUndrawnCards = ({ deck }) => formatDeck(deck.slice(30, 36));
  for (const [viewerName, viewer] of Object.entries(viewers)) {
    const received = viewer.received.splice(0).join('\n');
    expect(received).not.toContain(formatUndrawnCards(race));
    if (viewerName !== 'spectator') expect(received).not.toContain(formatUndrawnCards(daily));
    const otherSecrets = Object.values(viewers)
      .filter((other) => other !== viewer)
      .flatMap((other) => [initialCookies.get(other), other.cookie])
      .map((cookie) => cookie?.split('=')[1])
      .filter(Boolean);
    for (const secret of otherSecrets) expect(received).not.toContain(secret);
  }
}

describe('the matrix', () => {
  const coveredRoutes = new Set(
    ROWS.filter(([method]) => method !== 'EMIT').map(([method, route]) => `${method} ${route}`),
  );

  test('has a row for every route in API_ROUTES', () => {
    expect(coveredRoutes).toEqual(new Set([...Object.keys(API_ROUTES), 'GET /openapi.json']));
  });

  test('has a row for every route that the server registers', async ({ fileServer }) => {
    const { paths } = await fileServer.createClient().get('/api/openapi.json');
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map(
        (method) => `${method.toUpperCase()} ${path.replace('/api', '').replace(/{(\w+)}/g, ':$1')}`,
      ),
    );
    expect(coveredRoutes).toEqual(new Set(routes));
  });
});

test.for(CASES)('%s', ([, accessCase], { withScenario }) =>
  withScenario(accessCase, async (scenario) => {
    const { method, route, targetName, viewerName, expected } = accessCase;
    const { viewers, targets, body } = scenario;
    expect(await requestOutcome(viewers[viewerName], method, route, targets[targetName], body)).toBe(
      expected,
    );
    // Flushes the pushes that the request caused. A flush rejects if a sign-out has closed the socket.
    if (method !== 'GET')
      await Promise.allSettled(Object.values(viewers).map((viewer) => viewer.getPushes('game')));
    expectNoLeaks(scenario);
  }),
);

test('GET /live omits a private lobby', ({ withScenario }) =>
  withScenario({}, async ({ viewers, targets }) => {
    expect(JSON.stringify(await viewers.anonymous.get('/api/live'))).not.toContain(targets.lobby.id);
  }));

test.for(VIEWER_NAMES)(
  '%s receives the face-up cards of a race in the format that expectNoLeaks searches',
  (viewerName, { withScenario }) =>
    withScenario({}, async ({ viewers: { [viewerName]: viewer }, targets: { race } }) => {
      await viewer.getGame(race.id);
      expect(viewer.received.at(-1)).toContain(formatDeck(race.deck.slice(0, 28)));
    }),
);
