import unhomoglyph from 'unhomoglyph';

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const ASCII = /^[ -~]+$/;
const LATIN = /\p{sc=Latin}/u;
/** Modifier letters, such as the ʻ of Hawaiʻi, belong to no one script. */
const NOT_LATIN = /[^\P{L}\p{Lm}\p{sc=Latin}]/gu;
const SCRIPTS = 'Cyrillic Greek Armenian Arabic Hebrew Han Hiragana Katakana Hangul'
  .split(' ')
  .map((script) => new RegExp(`\\p{sc=${script}}`, 'u'));
const HASH = '[#♯⌗⋕]';
/** In right-to-left text, "1#" is displayed as "#1". */
const TAG = new RegExp(`${HASH}\\p{N}|\\p{N}${HASH}`, 'u');
const TAG_SKELETON = new RegExp(`${HASH}[\\dlo]+$`, 'u');

/** Often only one case of a letter is confusable with a Latin one: Cyrillic В is, and в is not. */
function getPrototype(character: string): string {
  const lower = unhomoglyph(character.toLowerCase());
  const prototypes = [unhomoglyph(character), lower, unhomoglyph(character.toUpperCase())];
  return (prototypes.find((prototype) => ASCII.test(prototype)) ?? lower).toLowerCase();
}

const mapToPrototypes = (text: string): string => text.replace(/./gu, getPrototype);

const stripWhitespace = (name: string): string => name.replace(INVISIBLE, '').replace(/\s/g, '');

/** Equal for confusable names, whatever their case, spacing and invisible characters. It is stored in `names.skeleton`. */
export const computeSkeleton = (name: string): string =>
  stripWhitespace(mapToPrototypes(mapToPrototypes(stripWhitespace(name).normalize('NFD')).normalize('NFKD')))
    // I is confusable with l, and case is ignored, so i must be too.
    .replace(/[il]\u0307?/g, 'l')
    .replaceAll('rn', 'm');

/**
 * Two names with one skeleton may coexist only if this key is equal too. Otherwise one imitates the other in another
 * script.
 */
export function getScriptKey(name: string): string {
  const letters = name.replace(INVISIBLE, '').match(NOT_LATIN) ?? [];
  const scripts = letters.map((letter) => SCRIPTS.findIndex((script) => script.test(letter)));
  return [...new Set(scripts)].sort().join();
}

/** Whether a word mixes Latin letters with confusable letters of another script. */
export const hasMixedScriptWord = (name: string): boolean =>
  name
    .replace(INVISIBLE, '')
    .split(/[^\p{L}\p{M}]/u)
    .some(
      (word) =>
        LATIN.test(word) && word.match(NOT_LATIN)?.some((letter) => /^[a-z]+$/i.test(unhomoglyph(letter))),
    );

export const imitatesTag = (name: string): boolean =>
  TAG.test(stripWhitespace(name).normalize('NFKC')) || TAG_SKELETON.test(computeSkeleton(name));
