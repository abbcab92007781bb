import { expect, test } from 'vitest';
import { BACKDROPS, FIGURES, PALETTES } from './artwork.ts';
import { designAvatar } from './design.ts';

const getIndexes = (playerId) => {
  const { figure, palette, backdrop, isMirrored } = designAvatar(playerId);
  return [FIGURES.indexOf(figure), PALETTES.indexOf(palette), BACKDROPS.indexOf(backdrop), isMirrored];
};

test('a player id keeps its avatar in every release', () => {
  expect(getIndexes('k3v9x2m7qa')).toEqual([2, 0, 0, true]);
});

test('similar ids spread over all designs', () => {
  const designCount = FIGURES.length * PALETTES.length * BACKDROPS.length * 2;
  const designs = Array.from({ length: designCount * 20 }, (_, index) =>
    String(getIndexes(`player${index}`)),
  );
  expect(new Set(designs).size).toBe(designCount);
});
