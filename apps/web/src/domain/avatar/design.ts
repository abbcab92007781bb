import { BACKDROPS, type Figure, FIGURES, type Palette, PALETTES } from './artwork.ts';

export interface AvatarDesign {
  readonly figure: Figure;
  readonly palette: Palette;
  readonly backdrop: string;
  readonly isMirrored: boolean;
}

/** A 32-bit FNV-1a hash. */
function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Depends only on `playerId`, so an avatar is the same on every device and survives a rename. */
export function designAvatar(playerId: string): AvatarDesign {
  let remainingHash = hashText(playerId);
  const pickOption = <Option>(options: readonly Option[]): Option => {
    const option = options[remainingHash % options.length] as Option;
    remainingHash = Math.floor(remainingHash / options.length);
    return option;
  };
  return {
    figure: pickOption(FIGURES),
    palette: pickOption(PALETTES),
    backdrop: pickOption(BACKDROPS),
    isMirrored: pickOption([false, true]),
  };
}
