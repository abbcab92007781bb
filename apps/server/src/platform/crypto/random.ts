import { randomInt } from 'node:crypto';

const ID_ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** No vowels, so that a code spells no word. No digits, so that it needs one keyboard and has no confusable characters. */
const CODE_ALPHABET = 'BCDFGHJKLMNPQRSTVWXZ';

const createRandomText = (alphabet: string, length: number): string =>
  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');

/** 71 bits, because only its id protects a private race. No punctuation, which chat apps trim from links. */
export const createId = (): string => createRandomText(ID_ALPHABET, 12);

/** A code that people type: an invite code, a sign-in code or a recovery key. */
export const createCode = (length: number): string => createRandomText(CODE_ALPHABET, length);

/** Ignores the case, spacing, punctuation and character width of a typed code. */
export const normalizeCode = (input: string): string =>
  input
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
