import { getHashParams } from '../../domain/deal/link.ts';
import { updateUrl } from '../../lib/router/router.svelte.ts';

const LINES = ['played', 'better', 'shortest'] as const;

/**
 * `played` is the game's log, `better` replaces its losing move with a winning line, and `shortest` is the shortest
 * win.
 */
export type Line = (typeof LINES)[number];

export interface ReviewPosition {
  readonly line: Line;
  readonly moveIndex: number;
}

/** Returns undefined unless the URL's fragment has a valid `line` and `at`. */
export function readReviewPosition(): ReviewPosition | undefined {
  const params = getHashParams();
  const line = LINES.find((candidate) => candidate === params.get('line'));
  const moveIndexText = params.get('at') ?? '';
  return line && /^\d+$/.test(moveIndexText) ? { line, moveIndex: Number(moveIndexText) } : undefined;
}

export function writeReviewPosition({ line, moveIndex }: ReviewPosition): void {
  updateUrl(
    (url) => (url.hash = `${url.hash.replace(/&(line|at)=[^&]*/g, '')}&line=${line}&at=${moveIndex}`),
  );
}
