// The moves of bots and ghosts are a function of the clock, so every server shows the same moves and none is written.
import { playMove, unwrapResult } from '@pyramid/core/rules';
import { countMoves, getMoveAt, getMoveTime, truncateLog } from './encoding.ts';
import { type Game, listAllRuns, type PlayerRun } from './game.ts';

export const hasScripts = (game: Game): boolean => listAllRuns(game).some((run) => run.script);

export const isScriptComplete = ({ script, log }: PlayerRun): boolean => script?.length === log.length;

/** Returns the game with every scripted move that is due at `now`. */
export function advanceScripts(game: Game, now: number): Game {
  if (game.startsAt === null || (game.phase === 'countdown' && now < game.startsAt) || !hasScripts(game))
    return game;
  const isOver = game.phase === 'over';
  const elapsedMs = (isOver ? game.endsAt : Math.min(now, game.endsAt)) - game.startsAt;
  if (game.kind === 'race') return { ...game, runs: game.runs.map((run) => advanceRun(run, elapsedMs)) };

  const { ghost } = game;
  // A run that ends early is still compared with the complete recording.
  return {
    ...game,
    ghost: ghost && { ...ghost, run: endIfComplete(advanceRun(ghost.run, isOver ? Infinity : elapsedMs)) },
  };
}

function advanceRun(run: PlayerRun, elapsedMs: number): PlayerRun {
  const { script } = run;
  if (!script) return run;
  let { state } = run;
  for (
    let seq = state.moveCount + 1;
    seq <= countMoves(script) && run.delayMs + getMoveTime(script, seq) <= elapsedMs;
    seq += 1
  )
    state = unwrapResult(playMove(state, getMoveAt(script, seq)));
  return state === run.state ? run : { ...run, state, log: truncateLog(script, state.moveCount) };
}

const endIfComplete = (run: PlayerRun): PlayerRun =>
  isScriptComplete(run) ? { ...run, end: run.state.fewestLeft === 0 ? 'cleared' : 'finished' } : run;
