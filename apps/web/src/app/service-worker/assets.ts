/** Returns the asset paths in `html`. They contain content hashes, so they identify the build. */
export const listAssetPaths = (html: string): string[] => html.match(/\/assets\/[^"]+/g) ?? [];
