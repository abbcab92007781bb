// Joins a race by its invite link and plays it, with only the public API (docs/developers/api.md) and socket.io-client.
//
//   node examples/bot.js http://localhost:3000/r/ID [milliseconds between moves]
//
// It takes the first pair it sees, and knows only the standard game of Pyramid (docs/players/rules.md).
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

const [inviteUrl = '', pauseMs = '1000'] = process.argv.slice(2);
if (!URL.canParse(inviteUrl)) exitWithError('The first argument must be the URL of a race.');
const { origin, pathname } = new URL(inviteUrl);
const linkedId = pathname.split('/').filter(Boolean).at(-1);
let cookie = '';
// A room's link (/r/ID) leads to its current round. A race's own link is /g/ID.
const gameId = pathname.startsWith('/r/')
  ? (await requestApi('GET', `/rooms/${linkedId}`)).current.gameId
  : linkedId;

function exitWithError(message) {
  console.error(message);
  process.exit(1);
}

async function requestApi(method, path, body) {
  const response = await fetch(`${origin}/api${path}`, {
    method,
    headers: { cookie, ...(body && { 'content-type': 'application/json' }) },
    body: body && JSON.stringify(body),
  });
  cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
  const reply = await response.json();
  return response.ok ? reply : exitWithError(reply.error.message);
}

const getValue = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;

/** The pyramid is dealt row by row, so the covers of `slot` are at `slot + row + 1` and `slot + row + 2`. */
function isUncovered(pyramid, slot) {
  const row = Math.floor((Math.sqrt(8 * slot + 1) - 1) / 2);
  return !pyramid[slot + row + 1] && !pyramid[slot + row + 2];
}

/** Plays until the pyramid is cleared, or a whole pass through the stock removes nothing. */
async function playDeck(deck) {
  let [pyramid, stock, waste] = [deck.slice(0, 28), deck.slice(28), []];
  let hasRemoved = true;
  while (pyramid.some(Boolean)) {
    const available = [...pyramid.filter((_, slot) => isUncovered(pyramid, slot)), waste.at(-1)].filter(
      Boolean,
    );
    const candidates = available.flatMap((card, index) => [
      [card],
      ...available.slice(0, index).map((other) => [other, card]),
    ]);
    const cards = candidates.find(
      (candidate) => candidate.reduce((sum, card) => sum + getValue(card), 0) === 13,
    );

    if (cards) {
      await sendMove(cards.sort().join('+'));
      pyramid = pyramid.map((card) => (cards.includes(card) ? null : card));
      waste = waste.filter((card) => !cards.includes(card));
      hasRemoved = true;
    } else if (stock.length > 0) {
      // A stock card is "??" until the acknowledgement of its first draw reveals it.
      const { revealed } = await sendMove('draw');
      waste.push(revealed[0] ?? stock[0]);
      stock = stock.slice(1);
    } else if (hasRemoved && (await sendMove('reset')).ok) [stock, waste, hasRemoved] = [waste, [], false];
    else return;
  }
}

let seq = 1;

/** A move is idempotent for a given `seq`, so it is safe to resend until it is acknowledged. */
async function sendMove(move) {
  await sleep(Number(pauseMs));
  const reply = await socket
    .timeout(5000)
    .emitWithAck('move', { gameId, seq, move })
    .catch(() => ({ code: 'retry' }));
  if (reply.code === 'retry' || reply.code === 'too-many') return sleep(1000).then(() => sendMove(move));
  if (reply.code === 'not-playing') await finishAndExit();
  if (reply.ok) seq += 1;
  else if (move !== 'reset') exitWithError(reply.message);
  return reply;
}

async function finishAndExit() {
  let game = await requestApi('GET', `/games/${gameId}`);
  if (game.phase === 'playing' && !getOwnRun(game).end)
    game = await requestApi('POST', `/games/${gameId}/finish`, {});
  console.log(`Ended with ${getOwnRun(game).fewestLeft} cards left`);
  process.exit();
}

if ((await requestApi('GET', `/games/${gameId}`)).rules !== 'pyramid')
  exitWithError('This bot plays only standard Pyramid.');
const player = await requestApi('POST', '/players', {});
const getOwnRun = (game) =>
  game.runs.find((run) => run.playerId === player.id) ?? exitWithError('The bot has no run in this game.');
await requestApi('POST', `/games/${gameId}/join`, {});

const socket = io(origin, { transports: ['websocket'], extraHeaders: { cookie } });
const startedGame = await new Promise((resolve) => {
  const resolveIfStarted = (game) => ['playing', 'over'].includes(game?.phase) && resolve(game);
  socket.on('game', resolveIfStarted).on('connect', async () => {
    const { game } = await socket.emitWithAck('watch', { gameId });
    if (game?.phase === 'waiting') await requestApi('POST', `/games/${gameId}/ready`, {});
    resolveIfStarted(game);
  });
});
if (startedGame.phase === 'playing') await playDeck(getOwnRun(startedGame).deck.split(' '));
await finishAndExit();
