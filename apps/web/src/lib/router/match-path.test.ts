import { expect, test } from 'vitest';
import { matchPath } from './match-path.ts';

test.for([
  ['/', '/', {}],
  ['/', '/daily', undefined],
  ['/daily', '/Daily/', {}],
  ['/g/:id', '/g/aB1', { id: 'aB1' }],
  ['/g/:id', '/g/', undefined],
  ['/g/:id', '/g/aB1/replay', undefined],
  ['/play/:variant', '/play/pyramid%2Cpasses%3D3', { variant: 'pyramid,passes=3' }],
  ['/p/:id', '/p/a%2', { id: 'a%2' }],
  ['*', '/any/path', {}],
])('matchPath(%s, %s) returns %j', ([pattern, pathname, expected]) => {
  expect(matchPath(pattern, pathname)).toEqual(expected);
});
