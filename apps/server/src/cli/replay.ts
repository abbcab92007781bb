import { z } from 'zod';
import {
  deckTextSchema,
  describeFailure,
  describeValidationError,
  ruleSetTextSchema,
} from '@pyramid/core/protocol';
import {
  type BoardMove,
  getLegalMoves,
  getStatus,
  parseMove,
  playMove,
  startRun,
  type Status,
} from '@pyramid/core/rules';
import { getErrorMessage, UserError } from '../platform/errors/user-error.ts';
import { type InputLine, readLines } from './input.ts';

const replayInputSchema = z.object({
  rules: ruleSetTextSchema,
  deck: deckTextSchema,
  moves: z.array(z.string()),
});

type ReplayOutcome =
  { status: Status; cardsLeft: number; legal: BoardMove[] } | { error: string; at: number };

export async function runReplayCommand(file: string | undefined, { json }: { json: boolean }): Promise<void> {
  for await (const line of readLines(file)) {
    const outcome = computeOutcome(parseGame(line));
    console.log(json ? JSON.stringify(outcome) : `Line ${line.number}: ${formatOutcome(outcome)}`);
  }
}

function parseGame({ text, number }: InputLine): z.infer<typeof replayInputSchema> {
  try {
    return replayInputSchema.parse(JSON.parse(text));
  } catch (error) {
    const cause =
      error instanceof z.ZodError
        ? describeValidationError(error).message
        : `not JSON: ${getErrorMessage(error)}`;
    throw new UserError(`line ${number}: ${cause}`);
  }
}

function computeOutcome({ rules, deck, moves }: z.infer<typeof replayInputSchema>): ReplayOutcome {
  let run = startRun(rules, deck);
  for (const [at, text] of moves.entries()) {
    const move = parseMove(text);
    const next = move.ok ? playMove(run, move.value) : move;
    if (!next.ok) return { error: describeFailure(next).message, at };
    run = next.value;
  }
  return { status: getStatus(run.board), cardsLeft: run.board.cardsLeft, legal: getLegalMoves(run.board) };
}

function formatOutcome(outcome: ReplayOutcome): string {
  if ('error' in outcome) return `move ${outcome.at + 1} is illegal. ${outcome.error}`;
  const { status, cardsLeft, legal } = outcome;
  return status === 'won'
    ? 'won.'
    : `${status}, ${cardsLeft} left. Legal moves: ${legal.join(' ') || 'none'}.`;
}
