// A scenario that uses every route and socket event, as a player with a game history.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Account, GameView, Invite, LeagueView, Seek } from '../../packages/core/src/protocol/index.ts';
import { formatDeck } from '../../packages/core/src/rules/index.ts';
import { HttpClient } from '../load/http-client.ts';
import { createRandomDeal } from '../load/deals.ts';
import { RaceClient } from '../load/race-client.ts';
import { getPlayerCookie, getSeedId } from './seed.ts';

export type StepTimer = <Value>(step: string, work: () => Promise<Value>) => Promise<Value>;

const COUNTDOWN_MS = 3100;

/** `playerIndex` identifies a seeded player who is a member of the seeded league. */
export async function runScenario(url: string, playerIndex: number, timeStep: StepTimer): Promise<void> {
  const [ada, ben, cy] = [
    new RaceClient(url, getPlayerCookie(playerIndex)),
    new RaceClient(url),
    new RaceClient(url),
  ];
  const adaId = getSeedId('player', playerIndex);

  /** `route` is an OpenAPI operation. `args` fill its path parameters in order, and the rest form the query. */
  const callRoute = <Body = { id: string }>(
    client: HttpClient,
    route: string,
    args: string[] = [],
    fields: object = {},
  ): Promise<Body> => {
    const [method, name = ''] = route.split(' ');
    const rest = [...args];
    const path = `/api${name.replace(/{\w+}/g, () => rest.shift() ?? '')}?${rest.join('&')}`;
    return timeStep(route, () =>
      method === 'GET' ? client.get<Body>(path) : client.post<Body>(path, fields),
    );
  };

  const { id: benId } = await callRoute(ben, 'POST /players', [], { name: 'Ben' });
  const { id: cyId } = await callRoute(cy, 'POST /players');
  for (const name of [
    'site',
    'openapi.json',
    'me',
    'me/races',
    'me/challenges',
    'daily',
    'live',
    'replays',
    'tv',
    'leagues',
    'rooms',
  ])
    await callRoute(ada, `GET /${name}`);
  await callRoute(ada, 'GET /daily/calendar', [`month=${new Date().toISOString().slice(0, 7)}`]);
  for (const name of ['leaderboard', 'distribution'])
    await callRoute(ada, `GET /daily/{variant}/${name}`, ['pyramid']);
  for (const name of ['', '/games']) await callRoute(ben, `GET /players/{id}${name}`, [adaId]);
  await callRoute(ada, 'GET /leagues/{id}', ['league']);
  await callRoute(ada, 'GET /leagues/{id}/daily/{variant}', ['league', 'pyramid']);
  await callRoute(ada, 'GET /leagues/{id}/standings/{variant}', ['league', 'pyramid', 'period=month']);
  const daily = await callRoute(ben, 'POST /daily/{variant}/start', ['pyramid']);
  await callRoute(ben, 'POST /games/{id}/finish', [daily.id]);

  // A race, from its invite to its rematch and a challenge created from it.
  const { deck, line } = createRandomDeal();
  await callRoute(ada, 'POST /games/{id}/leave', [
    (await callRoute(ada, 'POST /races', [], { rules: 'giza', bot: 'hard' })).id,
  ]);
  const { id, race } = await callRoute<GameView>(ada, 'POST /races', [], {
    rules: 'pyramid',
    seats: 4,
    deck: formatDeck(deck),
  });
  await timeStep('A page, with its link preview', () => ben.send('GET', `/g/${id}`));
  await callRoute<Invite>(ben, 'GET /invites', [`code=${race?.code}`]);
  await callRoute(ben, 'POST /games/{id}/join', [id]);
  await callRoute(ben, 'GET /rooms/{id}', [id]);
  await callRoute(ada, 'GET /games/{id}/head-starts', [id]);
  await callRoute(ada, 'POST /games/{id}/settings', [id], { timeLimitS: 600 });
  await timeStep('Connect and watch', () => ada.watchGame(id));
  for (const racer of [ada, ben]) await callRoute(racer, 'POST /games/{id}/ready', [id]);
  await callRoute(ada, 'POST /games/{id}/start', [id]);
  await callRoute(cy, 'POST /games/{id}/queue', [id]);
  await callRoute(ada, 'POST /games/{id}/remove', [id], { playerId: cyId });
  await sleep(COUNTDOWN_MS);
  await timeStep('react', () => ada.emitWithAck('react', { gameId: id, reaction: 'nice' }));
  await timeStep('watchLeaderboard', () =>
    ada.emitWithAck('watchLeaderboard', { variant: 'giza', day: '2030-01-01' }),
  );
  await Promise.all(line.slice(0, -2).map((move, index) => ada.move(index + 1, move)));
  await timeStep('move', () => ada.move(line.length - 1, line.at(-2) ?? 'draw'));
  await timeStep('move, the winning one', () => ada.move(line.length, line.at(-1) ?? 'draw'));
  await timeStep('unwatch', () => ada.emitWithAck('unwatch', { gameId: id }));
  ada.disconnect();
  await callRoute(ben, 'GET /games/{id}', [id]);
  await callRoute(ada, 'POST /games/{id}/rematch', [id]);
  await callRoute(ben, 'POST /games/{id}/decline', [id]);
  const challenge = await callRoute(ada, 'POST /games/{id}/challenge', [id]);
  await callRoute(ada, 'GET /challenges/{id}', [challenge.id]);
  const log = line.map((move, index) => [move, 900 * index]);
  const solo = await callRoute(cy, 'POST /challenges', [], { rules: 'pyramid', deck: formatDeck(deck), log });
  await callRoute(ada, 'POST /challenges/{id}/start', [solo.id]);

  for (const seeker of [ben, cy]) await callRoute<Seek>(seeker, 'POST /seeks', [], { variant: 'giza' });
  await callRoute(ben, 'POST /seeks/cancel');

  const league = await callRoute<LeagueView>(ben, 'POST /leagues', [], { name: 'Club' });
  await callRoute(ada, 'GET /league-invites/{token}', [league.inviteToken]);
  for (const member of [ada, cy])
    await callRoute(member, 'POST /league-invites/{token}/join', [league.inviteToken]);
  await callRoute(ada, 'POST /leagues/{id}/leave', [league.id]);
  for (const name of ['rename', 'remove', 'new-link', 'delete'])
    await callRoute(ben, `POST /leagues/{id}/${name}`, [league.id], { name: 'Team', playerId: cyId });

  const phone = new HttpClient(url);
  const { code: secret } = await callRoute<{ code: string }>(ben, 'POST /account/code');
  for (const name of ['sign-in/check', 'sign-in']) await callRoute(phone, `POST /${name}`, [], { secret });
  await callRoute(ben, 'POST /account/recovery-key');
  await callRoute(ben, 'GET /account/export');
  const { devices } = await callRoute<Account>(ben, 'GET /account');
  await callRoute(ben, 'POST /account/sign-out', [], { deviceId: devices[1]?.id });
  await callRoute(ben, 'POST /account/delete', [], { playerId: benId });
}
