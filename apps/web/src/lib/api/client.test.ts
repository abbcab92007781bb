import { createErrorDetail } from '@pyramid/core/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { callApi } from './client.ts';
import { formatError } from './error-messages.ts';
import { buildRequest } from './request.ts';

afterEach(() => vi.unstubAllGlobals());

function getErrorText(response) {
  vi.stubGlobal('fetch', async () => response);
  return callApi('GET /me').catch(formatError);
}

test('buildRequest escapes parameters and omits undefined query fields', () => {
  const input = { params: { variant: 'a/b?' }, query: { day: undefined, order: 'a&b', page: 2 } };
  expect(buildRequest('GET /daily/:variant/leaderboard', input).url).toBe(
    '/api/daily/a%2Fb%3F/leaderboard?order=a%26b&page=2',
  );
});

test.for([
  [{ message: 'Bad gateway' }],
  [{ error: 'Bad gateway' }],
  [{ error: { code: 502 } }],
  [null],
  [[]],
])('a proxy’s JSON error body %j is an ApiError with a message', async ([body]) => {
  expect(await getErrorText(Response.json(body, { status: 502 }))).toBe(
    'The server sent an unexpected answer. Try again in a moment.',
  );
});

test('a proxy’s HTML error page is reported as an unreachable server', async () => {
  expect(await getErrorText(new Response('<h1>502</h1>', { status: 502 }))).toBe(
    'The server cannot be reached. Check your connection.',
  );
});

test.for([
  [createErrorDetail('name-too-long', { maxLength: 24 }), 'A name has at most 24 characters.'],
  [
    createErrorDetail('invalid-field', { field: 'dealNumber', detail: 'Invalid input: expected number' }),
    'That is not a deal number. They run from 1 to 999999999.',
  ],
  [
    createErrorDetail('invalid-field', { field: 'seats', detail: 'Too big' }),
    'Part of that was not valid. Check what you entered, or the link that you followed.',
  ],
  [
    createErrorDetail('clear-all-unreachable'),
    'Clearing all 52 cards needs an open stock or several waste piles, or two stock cards could never pair.',
  ],
  [
    { code: 'full', reason: 'added-later', params: {}, message: 'Technical text.' },
    'Something went wrong. Try again, or reload the page.',
  ],
])('server error %# is rendered from the catalog', async ([error, expected]) => {
  expect(await getErrorText(Response.json({ error }, { status: 400 }))).toBe(expected);
});
