import { expect, test } from 'vitest';
import { createBoard } from './test/boards.ts';
import { getKeyCommand } from './keys.ts';
import { resolveRankKey } from './rank-input.ts';

const NO_MODIFIERS = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };
const getCommand = (key: string, modifiers = {}, letterKeys = true) =>
  getKeyCommand({ ...NO_MODIFIERS, key, code: '', ...modifiers }, { letterKeys });

test('letters and digits map to ranks, and browser shortcuts map to no command', () => {
  expect(['1', 'a', '7', '0', 'T', 'k'].map((key) => getCommand(key))).toEqual([
    'A',
    'A',
    '7',
    'T',
    'T',
    'K',
  ]);
  expect([getCommand('r', { ctrlKey: true }), getCommand('d', { altKey: true })]).toEqual([
    undefined,
    undefined,
  ]);
});

test('with letterKeys=false, the modifier shortcuts for undo and redo still work', () => {
  expect(getCommand('u', {}, false)).toBeUndefined();
  expect(getCommand('z', { ctrlKey: true }, false)).toBe('undo');
  expect(getCommand('Z', { metaKey: true, shiftKey: true }, false)).toBe('redo');
});

test.for([
  ['Russian', 'в', { code: 'KeyD' }, 'draw'],
  ['Russian', 'Г', { code: 'KeyU', shiftKey: true }, 'undo'],
  ['Russian', 'я', { code: 'KeyZ', ctrlKey: true }, 'undo'],
  ['Arabic', 'ي', { code: 'KeyD' }, 'draw'],
  ['Arabic', 'ئ', { code: 'KeyZ', ctrlKey: true }, 'undo'],
  ['Arabic', '٧', { code: 'Digit7' }, '7'],
  ['Arabic', '؟', { code: 'Slash', shiftKey: true }, 'help'],
  ['Hindi', '्', { code: 'KeyD' }, 'draw'],
  ['AZERTY', 'a', { code: 'KeyQ' }, 'A'],
  ['AZERTY', 'z', { code: 'KeyW', ctrlKey: true }, 'undo'],
  ['AZERTY', 'w', { code: 'KeyZ', ctrlKey: true }, undefined],
  ['AZERTY', 'è', { code: 'Digit7' }, '7'],
  ['Turkish F', 'ğ', { code: 'KeyD' }, undefined],
  ['QWERTY', '&', { code: 'Digit7', shiftKey: true }, undefined],
])('in the %s layout, key=%s with %j maps to %s', ([, key, keystroke, expected]) => {
  expect(getCommand(key, keystroke)).toBe(expected);
});

const board = createBoard('pyramid', {
  21: '7h',
  22: '7s',
  23: '6s',
  24: '2c',
  25: '2d',
  26: '2h',
  27: '2s',
});

test('a repeated rank key selects the next card of that rank', () => {
  expect(resolveRankKey(board, '7', {})).toEqual({ action: 'tap', slot: 21 });
  expect(resolveRankKey(board, '7', { selected: '7h' })).toEqual({ action: 'select', slot: 22 });
  expect(resolveRankKey(board, 'Q', {})).toEqual({ action: 'reject', reason: 'No queen is free.' });
});

test('a rank key pairs a single partner, and only focuses one of several', () => {
  expect(resolveRankKey(board, '6', { selected: '7s' })).toEqual({ action: 'tap', slot: 23 });
  expect(resolveRankKey(board, '7', { selected: '6s', focused: 23 })).toEqual({ action: 'offer', slot: 21 });
  expect(resolveRankKey(board, '7', { selected: '6s', focused: 21 })).toEqual({ action: 'offer', slot: 22 });
});
