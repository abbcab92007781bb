import { findWinningLine, getMovesUntilCardsLeft, startDaily } from '../../apps/server/test/support/games.ts';
import { DAY, MINUTE } from '../../apps/server/test/support/server.ts';
import {
  formatDeck,
  getLegalMoves,
  createNumberedDeck,
  playMove,
  getRuleSet,
  startRun,
} from '../../packages/core/src/rules/index.ts';
import { expect, test } from './support/fixtures.ts';
import {
  createPageClient,
  createPagePlayer,
  expectAccessibleLayout,
  loadPageDeal,
  openPageAs,
  signInAs,
  skipCountdown,
  waitForBoard,
  skipLessons,
} from './support/online.ts';
import { getButton, getLink, getResult, openSoloGame, tapMoves } from './support/table.ts';

const DECK = createNumberedDeck(1);
const LINE = findWinningLine('pyramid', DECK);

async function createChallengeInPage(page) {
  await getButton(page, 'Challenge a friend').click();
  return new URL(await page.getByLabel('Challenge link', { exact: true }).inputValue()).pathname;
}

/** Creates a challenge from a solo win by Ada, and a second player, Ben. */
async function createSoloChallenge(server) {
  const [ada, ben] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  const log = LINE.map((move, index) => [move, index * 500]);
  const { id } = await ada.post('/api/challenges', { rules: 'pyramid', deck: formatDeck(DECK), log });
  return { ada, ben, id, path: `/c/${id}` };
}

/** Plays an attempt by Ben that loses to the ghost. Returns its game id. */
async function playLosingAttempt(server, { ben, id }) {
  const attempt = await ben.post(`/api/challenges/${id}/start`);
  await server.advanceClock(MINUTE);
  await ben.playMoves(attempt.id, getMovesUntilCardsLeft(26, { rules: 'pyramid', deck: DECK, line: LINE }));
  await ben.postAction(attempt.id, 'finish');
  return attempt.id;
}

test('a solo win makes no API request until it is shared as a challenge', async ({ page }) => {
  const apiUrls = [];
  page.on('request', (request) => request.url().includes('/api/') && apiUrls.push(request.url()));
  await openSoloGame(page, 'pyramid', DECK, LINE.slice(0, -1));
  await tapMoves(page, LINE.slice(-1));
  await expect(getResult(page)).toContainText('You won!');
  expect(apiUrls).toEqual([]);

  const path = await createChallengeInPage(page);
  await expect(page.getByRole('dialog')).toContainText(/Beat my 0:\d\d/);
  await expectAccessibleLayout(page);
  await getLink(page, 'See who takes it').click();
  await expect(page.getByText('Your go is unranked')).toBeVisible();
  await expect(page).toHaveURL(path);
});

test('an attempt continues after the ghost clears, and is the player’s only one', async ({
  server,
  openDevice,
}) => {
  const { ben, path } = await createSoloChallenge(server);
  const page = await openPageAs({ server, openDevice }, ben, path, { colorScheme: 'dark' });
  await expect(page.getByText('Timed by its own device')).toBeVisible();
  await expect(page.getByText('You get one go.')).toBeVisible();
  await expectAccessibleLayout(page);
  await getButton(page, 'Take the challenge').click();
  await expect(page).toHaveURL(/\/learn\/pyramid/);
  await getButton(page, /^Skip/).click();
  await getButton(page, 'Take the challenge').click();
  await skipCountdown(server, [page]);
  await server.advanceClock(MINUTE);
  await expect(page.getByRole('group', { name: 'ghost' })).toContainText('Cleared');
  await expectAccessibleLayout(page);

  const attempt = await loadPageDeal(server, page);
  await tapMoves(page, getMovesUntilCardsLeft(26, attempt));
  await getButton(page, 'Finish').click();
  await getButton(page.getByRole('dialog'), 'Finish').click();
  await expect(getResult(page)).toContainText(/’s ghost won.*2nd in the challenge/s);
  await expect(getLink(page, 'Replay')).toHaveAttribute('href', `/g/${attempt.id}/replay`);
  await expectAccessibleLayout(page);

  await page.goto(path);
  await expect(getLink(page, 'Your result')).toBeVisible();
  await expect(getButton(page, 'Take the challenge')).toBeHidden();
});

test('the sender’s open page shows a new result, and links to the attempt', async ({ server, page }) => {
  const challenge = await createSoloChallenge(server);
  await signInAs(server, page, challenge.ada);
  await page.goto(challenge.path);
  await expect(page.getByText('Your go is unranked')).toBeVisible();
  await playLosingAttempt(server, challenge);

  await expect(page.getByRole('row').last()).toContainText(/^2\s*Ben\S*\s*2[56]/);
  await getLink(page, 'See the run of Ben').click();
  // The ghost has the sender's playerId, but she must not be offered the actions of a run's owner.
  await expect(getResult(page)).toContainText('’s ghost won');
  await expect(getButton(page, 'Challenge a friend')).toBeHidden();
  await page.goto('/race');
  await expect(getLink(page, 'Taken by 1, beaten by none')).toHaveAttribute('href', challenge.path);
  await expectAccessibleLayout(page);
});

test('deleting the sender’s account deletes the challenge and keeps the attempt', async ({
  server,
  openDevice,
}) => {
  const challenge = await createSoloChallenge(server);
  const { ada, ben, path } = challenge;
  const attemptId = await playLosingAttempt(server, challenge);
  await ada.post('/api/account/delete', { playerId: ada.id });

  const page = await openPageAs({ server, openDevice }, ben, path, { colorScheme: 'dark' });
  await expect(page.getByRole('alert')).toContainText('There is no such challenge');
  await page.goto(`/g/${attemptId}`);
  await expect(getResult(page)).toContainText(/The challenge has gone.*Ben/s);
  await expectAccessibleLayout(page);
});

/** Creates an ended daily run by Ada with 47 or 48 cards left. */
async function playPartialDaily(server) {
  const ada = await server.createPlayer('Ada');
  const daily = await startDaily(server, ada, 'giza');
  await ada.playMoves(daily.id, getMovesUntilCardsLeft(48, daily));
  await ada.postAction(daily.id, 'finish');
  return { ada, daily };
}

test('a challenge from today’s daily starts the ranked run, and shows only the ghost’s cards left', async ({
  server,
  openDevice,
}) => {
  const { ada, daily } = await playPartialDaily(server);
  const path = await createChallengeInPage(await openPageAs({ server, openDevice }, ada, `/g/${daily.id}`));

  const ben = await createPagePlayer(await openDevice(), 'Ben');
  await ben.goto(path);
  await expect(ben.getByRole('heading', { name: /Beat 4[78] cards left/ })).toBeVisible();
  await expect(ben.getByText('This is your one ranked run of that daily.')).toBeVisible();
  await skipLessons(ben);
  await getButton(ben, 'Start my daily run').click();
  await waitForBoard(ben);
  await server.advanceClock(MINUTE);
  const ghost = ben.getByRole('group', { name: /Ada.*’s ghost/ });
  await expect(ghost).toContainText(/4[78] left/);
  await expect(ghost.locator('rect')).toHaveCount(0);

  await (await createPageClient(server, ben)).playMoves((await loadPageDeal(server, ben)).id, daily.line);
  await expect(getResult(ben)).toContainText(/You are 1st of 2.*You cleared the board first/s);
  await expectAccessibleLayout(ben);
});

test('a challenge from a daily is unavailable between midnight and 01:00', async ({ server, page }) => {
  const { ada, daily } = await playPartialDaily(server);
  const { id } = await ada.postAction(daily.id, 'challenge');
  await server.setTime(Date.parse(server.today) + DAY + 30 * MINUTE);
  await page.goto(`/c/${id}`);
  await expect(page.getByText(/It is not open yet.*at 0?1:00/s)).toBeVisible();
  await expect(getLink(page, 'See the run')).toBeHidden();
});

test('a lost solo game with a large log can be shared, after a failed request', async ({ page }) => {
  let run = startRun(getRuleSet('giza'), createNumberedDeck(8));
  const [first] = getLegalMoves(run.board);
  const moves = Array.from({ length: 2450 }, () => [first, 'undo']).flat();
  for (let move = first; move; [move] = getLegalMoves(run.board)) {
    moves.push(move);
    run = playMove(run, move).value;
  }
  await openSoloGame(page, 'giza', createNumberedDeck(8), moves);
  await page.route('**/api/challenges', (route) => route.abort(), { times: 1 });
  await getButton(page, 'Challenge a friend').click();
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await getButton(page, 'Try again').click();
  await expect(page.getByRole('dialog')).toContainText(`Beat my ${run.fewestLeft} cards left`);
});
