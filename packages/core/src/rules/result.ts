import type { Card } from './cards.ts';
import type { RuleOption, Variant } from './variants.ts';

export type NoParams = Record<string, never>;

interface MoveFailureParams {
  'already-won': NoParams;
  'no-stock': NoParams;
  'stock-empty': NoParams;
  'stock-not-empty': NoParams;
  'waste-empty': NoParams;
  'no-passes-left': NoParams;
  'nothing-to-undo': NoParams;
  'no-card-selected': NoParams;
  'same-card': NoParams;
  'card-removed': { card: Card };
  'card-covered': { card: Card };
  'card-unavailable': { card: Card };
  'partner-required': { card: Card };
  'wrong-sum': { firstValue: number; secondValue: number; pairSum: number };
}

interface DeckFailureParams {
  'invalid-card': { text: string };
  'invalid-deck': { cardCount: number; repeated: readonly Card[]; missing: readonly Card[] };
  'unseen-cards': NoParams;
}

interface RuleSetFailureParams {
  'unknown-variant': { text: string };
  'unknown-option': { text: string };
  'options-without-stock': { variant: Variant; options: readonly RuleOption[] };
  'conflicting-pass-limits': { options: readonly RuleOption[] };
  'open-stock-with-several-piles': { variant: Variant; wastePileCount: number };
  'clear-all-unreachable': NoParams;
}

/** The parameters of each failure code. */
export interface FailureParams extends MoveFailureParams, DeckFailureParams, RuleSetFailureParams {
  'invalid-move': { text: string };
}

export type FailureCode = keyof FailureParams;
export type MoveFailureCode = keyof MoveFailureParams;
export type DeckFailureCode = keyof DeckFailureParams;
export type RuleSetFailureCode = keyof RuleSetFailureParams;

export type Failure<Code extends FailureCode = FailureCode> = {
  [Each in Code]: { readonly ok: false; readonly code: Each; readonly params: FailureParams[Each] };
}[Code];

export interface Success<Value> {
  readonly ok: true;
  readonly value: Value;
}

/** Invalid input and illegal moves are values, with a code and parameters. Only bugs throw. */
export type Result<Value, Code extends FailureCode = FailureCode> = Success<Value> | Failure<Code>;

/** The trailing argument list of a call that takes `params` only if its code has any. */
export type ParamsArgument<Params> = Params extends NoParams ? [] : [params: Params];

export const createSuccess = <Value>(value: Value): Success<Value> => ({ ok: true, value });

export const createFailure = <Code extends FailureCode>(
  code: Code,
  ...[params]: ParamsArgument<FailureParams[Code]>
): Failure<Code> => ({ ok: false, code, params: params ?? {} }) as Failure<Code>;

/** For input that was validated earlier, such as a stored log, where a failure is a bug. */
export function unwrapResult<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Unexpected failure ${result.code}: ${JSON.stringify(result.params)}`);
  return result.value;
}

const MAX_ECHO_LENGTH = 24;

/** Bounds the invalid input that a failure echoes in its `text` parameter. */
export const truncateInput = (text: string): string =>
  text.length > MAX_ECHO_LENGTH ? `${text.slice(0, MAX_ECHO_LENGTH)}…` : text;
