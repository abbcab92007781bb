import { expect, test } from 'vitest';
import { NON_PAGE_PATH, trimLinkSuffix } from './page-paths.ts';

const SUFFIXES = [')', '.', ',', '%20', '.See', ').', '!', '%3E', ').See'];
const ID_LINKS = ['/g/aB1', '/g/aB1/replay', '/c/aB1', '/l/aB1', '/p/aB1', '/leagues/aB1'];

test.for([
  ...ID_LINKS,
  '/',
  '/daily',
  '/daily?variant=giza&day=2027-01-08',
  '/g/aB1/replay?at=3',
  '/play/pyramid,open-stock#deal=1,234',
  '/sign-in#BCDFGH',
])('%s is a page with any suffix, and trimLinkSuffix removes only the suffix', (link) => {
  for (const suffix of ['', ...SUFFIXES]) {
    expect(trimLinkSuffix(link + suffix)).toBe(link);
    expect(new URL(link + suffix, 'http://pyramid.test').pathname).not.toMatch(NON_PAGE_PATH);
  }
});

test.for(ID_LINKS)('trimLinkSuffix removes any text after the id in %s', (link) => {
  for (const suffix of ['.see', '%20see%20you', '%E3%80%82', '/).'])
    expect(trimLinkSuffix(link + suffix)).toBe(link);
});

test('trimLinkSuffix keeps the last move of a review link', () => {
  const link = '/review#deal=8&moves=draw.Kd';
  expect([link, `${link}).`].map(trimLinkSuffix)).toEqual([link, link]);
});

test.for(['/api', '/api/me', '/assets/gone', '/favicon.ico', '/icons/gone.png', '/font.woff2'])(
  '%s is not a page',
  (path) => expect(path).toMatch(NON_PAGE_PATH),
);
