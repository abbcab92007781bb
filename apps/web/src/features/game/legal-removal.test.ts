import { expect, test } from 'vitest';
import { createDeckWith, createRunAfter, STUCK_DECK } from '../../../../../packages/core/test/deals.ts';
import { getLegalRemovalKind } from './legal-removal.ts';

/** Once Kc is removed, Ac is the only card that covers Qc, and no two free cards pair. */
const COVERING_DECK = createDeckWith({
  15: 'Qc',
  ...Object.fromEntries('Ac Kc 2c 2d 2h 2s 3c'.split(' ').map((card, index) => [21 + index, card])),
});

test.for([
  ['plain', COVERING_DECK, ''],
  ['covering', COVERING_DECK, 'Kc'],
  [undefined, STUCK_DECK, ''],
])('getLegalRemovalKind returns %s', ([expected, deck, moves]) => {
  expect(getLegalRemovalKind(createRunAfter('pyramid', deck, moves).board)).toBe(expected);
});
