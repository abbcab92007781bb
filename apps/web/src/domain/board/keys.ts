import { type Rank, RANKS } from '@pyramid/core/rules';

export type Command = Rank | 'draw' | 'listAvailable' | 'undo' | 'redo' | 'hint' | 'help';

export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const COMMANDS_BY_KEY: Partial<Record<string, Command>> = {
  ...Object.fromEntries(RANKS.map((rank) => [rank, rank])),
  1: 'A',
  0: 'T',
  D: 'draw',
  F: 'listAvailable',
  U: 'undo',
  R: 'redo',
  H: 'hint',
  '?': 'help',
  '؟': 'help',
};

const NON_LATIN_CHARACTER = /^(?![\p{sc=Latin}\d])[\p{L}\p{M}\p{Nd}]/u;

/**
 * Returns the Latin letter or the digit that is printed on the key. A keyboard for another script has the
 * QWERTY letters as second labels, and AZERTY has the digits.
 */
function getLatinKey({ key, code, shiftKey }: Keystroke): string {
  const usesPosition = NON_LATIN_CHARACTER.test(key) || (code.startsWith('Digit') && !shiftKey);
  return usesPosition ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase();
}

export function getKeyCommand(
  keystroke: Keystroke,
  { letterKeys }: { letterKeys: boolean },
): Command | undefined {
  const key = getLatinKey(keystroke);
  if (keystroke.altKey) return undefined;
  if (!keystroke.ctrlKey && !keystroke.metaKey) return letterKeys ? COMMANDS_BY_KEY[key] : undefined;
  if (key === 'Z') return keystroke.shiftKey ? 'redo' : 'undo';
  return key === 'Y' && keystroke.ctrlKey ? 'redo' : undefined;
}
