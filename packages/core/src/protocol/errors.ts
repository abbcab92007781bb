import { z } from 'zod';
import {
  DECK_SIZE,
  type Failure,
  type FailureParams,
  formatDeck,
  type NoParams,
  OPTION_IDS,
  type ParamsArgument,
  UNSEEN,
  VARIANT_IDS,
} from '../rules/index.ts';

/** The class of an error, which determines its HTTP status. */
const errorCodeSchema = z.enum([
  'bad-request',
  'unauthenticated',
  'forbidden',
  'foreign-origin',
  'not-found',
  'not-seated',
  'not-host',
  'not-waiting',
  'not-playing',
  'not-over',
  'not-ready',
  'full',
  'name-taken',
  'illegal',
  'out-of-sync',
  'too-large',
  'too-many',
  'retry',
  'internal',
]);
export type ErrorCode = z.infer<typeof errorCodeSchema>;

interface ErrorDefinition<Params> {
  readonly code: ErrorCode;
  /** Technical English for API users and logs. The web app renders the reason from its catalog instead. */
  readonly formatMessage: (params: Params) => string;
}

const defineError = <Params = NoParams>(
  code: ErrorCode,
  message: string | ((params: Params) => string),
): ErrorDefinition<Params> => ({
  code,
  formatMessage: typeof message === 'string' ? () => message : message,
});

const quoteText = (text: string): string => JSON.stringify(text);

/** The failures that the rules return. Each code is also an error reason. */
const RULE_ERRORS: { [Code in keyof FailureParams]: ErrorDefinition<FailureParams[Code]> } = {
  'already-won': defineError('illegal', 'The game is already won.'),
  'no-stock': defineError('illegal', 'The rule set has no stock.'),
  'stock-empty': defineError('illegal', 'The stock is empty.'),
  'stock-not-empty': defineError('illegal', 'reset requires an empty stock.'),
  'waste-empty': defineError('illegal', 'reset requires a card in the waste.'),
  'no-passes-left': defineError('illegal', 'No passes are left.'),
  'nothing-to-undo': defineError('illegal', 'There is no move to undo.'),
  'no-card-selected': defineError('illegal', 'A removal requires a card.'),
  'same-card': defineError('illegal', 'A card cannot pair with itself.'),
  'card-removed': defineError('illegal', ({ card }) => `${card} is already removed.`),
  'card-covered': defineError('illegal', ({ card }) => `${card} is covered.`),
  'card-unavailable': defineError('illegal', ({ card }) => `${card} is not available.`),
  'partner-required': defineError('illegal', ({ card }) => `${card} requires a partner.`),
  'wrong-sum': defineError(
    'illegal',
    ({ firstValue, secondValue, pairSum }) =>
      `${firstValue} + ${secondValue} is ${firstValue + secondValue}, not ${pairSum}.`,
  ),
  'invalid-move': defineError(
    'bad-request',
    ({ text }) => `${quoteText(text)} is not a move. Write draw, reset, undo, a card (Kd) or a pair (6c+7h).`,
  ),
  'invalid-card': defineError(
    'bad-request',
    ({ text }) => `${quoteText(text)} is not a card. Write cards like 7h, Td or As.`,
  ),
  'invalid-deck': defineError('bad-request', ({ cardCount, repeated, missing }) =>
    [
      cardCount !== DECK_SIZE && `A deck has ${DECK_SIZE} cards, not ${cardCount}.`,
      repeated.length > 0 && `Repeated: ${formatDeck(repeated)}.`,
      missing.length > 0 && `Missing: ${formatDeck(missing)}.`,
    ]
      .filter(Boolean)
      .join(' '),
  ),
  'unseen-cards': defineError('bad-request', `Every card must be known, but the deck holds ${UNSEEN}.`),
  'unknown-variant': defineError(
    'bad-request',
    ({ text }) => `${quoteText(text)} is not a variant. Choose from ${VARIANT_IDS.join(', ')}.`,
  ),
  'unknown-option': defineError(
    'bad-request',
    ({ text }) => `${quoteText(text)} is not an option. Choose from ${OPTION_IDS.join(', ')}.`,
  ),
  'options-without-stock': defineError(
    'bad-request',
    ({ variant, options }) => `${variant} has no stock, so it takes no options: drop ${options.join(', ')}.`,
  ),
  'conflicting-pass-limits': defineError(
    'bad-request',
    ({ options }) => `Choose one of ${options.join(' and ')}.`,
  ),
  'open-stock-with-several-piles': defineError(
    'bad-request',
    ({ variant, wastePileCount }) =>
      `open-stock needs a single waste pile, and ${variant} has ${wastePileCount}.`,
  ),
  'clear-all-unreachable': defineError(
    'bad-request',
    'clear-all needs open-stock or several waste piles, or two stock cards could never pair.',
  ),
};

/** What a rate limit counts. */
export type RateLimitScope = 'address' | 'route' | 'player' | 'failed-attempts' | 'connections';

const REQUEST_ERRORS = {
  // Any request
  'invalid-field': defineError<{ field: string; detail: string }>('bad-request', ({ field, detail }) =>
    field ? `${field}: ${detail}` : detail,
  ),
  'malformed-request': defineError<{ detail: string }>('bad-request', ({ detail }) => detail),
  'unknown-event': defineError('bad-request', 'There is no such event.'),
  'unknown-path': defineError('not-found', 'No route matches this path.'),
  'body-too-large': defineError('too-large', 'Request body is too large.'),
  'foreign-origin': defineError(
    'foreign-origin',
    'The Origin header names another site. Behind a proxy, set PUBLIC_URL.',
  ),
  'player-required': defineError(
    'unauthenticated',
    'This requires a player cookie. Create one with POST /api/players.',
  ),
  'metrics-token-required': defineError(
    'unauthenticated',
    'Send the header "Authorization: Bearer" with METRICS_TOKEN.',
  ),
  'rate-limited': defineError<{ scope: RateLimitScope; retryAfterS: number }>(
    'too-many',
    ({ scope, retryAfterS }) => `Rate limit "${scope}" exceeded. Try again in ${retryAfterS} s.`,
  ),
  'event-rate-limited': defineError('retry', 'Too many socket events in one minute. Try again.'),
  overloaded: defineError('retry', 'The server is overloaded. Try again.'),
  unavailable: defineError('retry', 'The database is unavailable. Try again.'),
  internal: defineError('internal', 'Internal server error.'),

  // Players and accounts
  'name-too-long': defineError<{ maxLength: number }>(
    'bad-request',
    ({ maxLength }) => `A name has at most ${maxLength} characters.`,
  ),
  'name-control-characters': defineError('bad-request', 'A name cannot contain control characters.'),
  'name-invisible': defineError('bad-request', 'A name requires at least one visible character.'),
  'name-stacked-marks': defineError('bad-request', 'A name cannot stack five or more accents.'),
  'name-reserved': defineError('name-taken', 'The name is reserved.'),
  'name-imitates-tag': defineError(
    'name-taken',
    'A name cannot contain # followed by a number, which is the format of a tag.',
  ),
  'name-mixed-scripts': defineError(
    'name-taken',
    'The name mixes confusable letters of two scripts in one word.',
  ),
  'name-confusable': defineError(
    'name-taken',
    'The name is confusable with an existing name in another script.',
  ),
  'name-hidden': defineError(
    'forbidden',
    'The operator has hidden this player, whose name cannot be changed.',
  ),
  'generated-player-names-only': defineError('forbidden', 'This server generates all player names.'),
  'player-not-found': defineError('not-found', 'There is no such player.'),
  'device-not-found': defineError('not-found', 'deviceId matches no session of this player.'),
  'player-mismatch': defineError('forbidden', 'playerId does not match the cookie. Nothing was changed.'),
  'push-service-unknown': defineError(
    'bad-request',
    'endpoint must be an https URL of a browser’s push service.',
  ),
  'push-subscription-invalid': defineError(
    'bad-request',
    'keys.p256dh must be a P-256 public key, and timeZone an IANA time zone.',
  ),
  'sign-in-code-invalid': defineError('not-found', 'The sign-in code is wrong, used or expired.'),
  'recovery-key-invalid': defineError('not-found', 'The recovery key is wrong or has been replaced.'),
  'secret-length': defineError<{ codeLength: number; keyLength: number; length: number }>(
    'bad-request',
    ({ codeLength, keyLength, length }) =>
      `A sign-in code has ${codeLength} letters, and a recovery key ${keyLength}. secret has ${length}.`,
  ),
  'replace-required': defineError(
    'forbidden',
    'The cookie names a player with stored games. Send "replace": true to sign that player out.',
  ),

  // Games and moves
  'game-not-found': defineError('not-found', 'There is no such game.'),
  'daily-run-restricted': defineError(
    'forbidden',
    'Other runs of a daily are visible only after clearing it, or once its day closes.',
  ),
  /** `challengeId` is null if the challenge has been deleted. */
  'attempt-restricted': defineError<{ challengeId: string | null }>(
    'forbidden',
    'Other attempts at a challenge are visible only after ending an attempt.',
  ),
  'not-seated': defineError('not-seated', 'The player has no run in this game.'),
  'game-not-started': defineError('not-playing', 'The game has not started.'),
  'run-ended': defineError('not-playing', 'The run has ended.'),
  'first-move-timeout': defineError('not-playing', 'The timeout for the first move has expired.'),
  'seq-conflict': defineError<{ seq: number }>(
    'out-of-sync',
    ({ seq }) => `seq=${seq} is stored with a different move.`,
  ),
  'seq-gap': defineError<{ expectedSeq: number }>(
    'out-of-sync',
    ({ expectedSeq }) => `The next seq is ${expectedSeq}.`,
  ),
  'digest-mismatch': defineError<{ after: number; digest: number }>(
    'out-of-sync',
    ({ after, digest }) => `after=${after} does not match the log digest ${digest}.`,
  ),
  'move-limit': defineError<{ maxMoveCount: number }>(
    'too-many',
    ({ maxMoveCount }) => `A run holds at most ${maxMoveCount} moves.`,
  ),
  'append-conflict': defineError('retry', 'Another connection is appending to this run. Try again.'),
  'watch-limit': defineError<{ maxGameCount: number }>(
    'too-many',
    ({ maxGameCount }) => `A connection watches at most ${maxGameCount} games.`,
  ),
  'watch-quota': defineError(
    'too-many',
    'The games that this address watches exceed its memory quota. Send unwatch first.',
  ),

  // Rooms
  'not-a-race': defineError('forbidden', 'The game is not a race.'),
  'race-over': defineError('not-waiting', 'The race is over.'),
  'race-started': defineError('not-waiting', 'The race has already started.'),
  'race-not-over': defineError('not-over', 'The race has no result yet.'),
  'race-full': defineError('full', 'Every seat in the race is taken.'),
  'host-required': defineError('not-host', 'Only the host can do this.'),
  'removed-from-room': defineError('forbidden', 'The host has removed this player from the room.'),
  'cannot-remove-self': defineError('bad-request', 'playerId is the caller. Use /leave instead.'),
  'room-locked': defineError('forbidden', 'The room admits only its members and invited players.'),
  'room-not-found': defineError('not-found', 'There is no such room, or it has expired.'),
  'too-few-seats': defineError<{ takenCount: number }>(
    'full',
    ({ takenCount }) => `seats must be at least ${takenCount}, the number that are taken or reserved.`,
  ),
  'player-not-in-room': defineError('not-found', 'playerId is not in this room.'),
  'no-active-round': defineError('not-playing', 'No round is in progress. Join the lobby instead.'),
  'too-few-ready': defineError('not-ready', 'A race requires two players who are ready.'),
  'invite-not-found': defineError('not-found', 'No room has that code.'),
  'open-race-limit': defineError<{ maxRaceCount: number }>(
    'too-many',
    ({ maxRaceCount }) => `A player hosts at most ${maxRaceCount} races that have not started.`,
  ),
  'reaction-rate-limited': defineError('too-many', 'At most one reaction per second is allowed.'),

  // Challenges
  'challenge-not-found': defineError('not-found', 'There is no such challenge.'),
  'run-not-ended': defineError('not-over', 'A challenge requires an ended run.'),
  'deal-in-play': defineError('not-over', "The player's own run on the challenge's deal has not ended."),
  'challenge-daily-open': defineError(
    'not-over',
    'The challenge is on a daily whose day closes at 01:00 UTC.',
  ),
  'illegal-log': defineError<{ moveNumber: number; detail: string }>(
    'illegal',
    ({ moveNumber, detail }) => `Move ${moveNumber} is illegal. ${detail}`,
  ),
  'open-attempt-limit': defineError<{ maxAttemptCount: number }>(
    'too-many',
    ({ maxAttemptCount }) => `A player has at most ${maxAttemptCount} attempts that have not ended.`,
  ),
  'ghost-quota': defineError(
    'too-many',
    'The daily quota of stored ghost moves is used up. It resets at 00:00 UTC.',
  ),

  // Friends
  'cannot-target-self': defineError('bad-request', 'The player id is that of the caller.'),
  'player-blocked': defineError('forbidden', 'The caller has blocked this player. Use /unblock first.'),
  'friend-link-not-found': defineError('not-found', 'The token matches no personal link.'),
  'not-invitable': defineError(
    'forbidden',
    'playerIds may hold only friends and recent opponents, and nobody whom the host has removed.',
  ),
  'challenge-sender-required': defineError('forbidden', 'Only the player of a challenge can send it.'),
  'friend-limit': defineError<{ maxFriendCount: number }>(
    'too-many',
    ({ maxFriendCount }) => `A player has at most ${maxFriendCount} friends and sent requests.`,
  ),
  'other-friend-limit': defineError<{ maxFriendCount: number }>(
    'full',
    ({ maxFriendCount }) => `The other player already has ${maxFriendCount} friends and sent requests.`,
  ),
  'block-limit': defineError<{ maxBlockCount: number }>(
    'too-many',
    ({ maxBlockCount }) => `A player blocks at most ${maxBlockCount} players.`,
  ),

  // Leagues
  'league-not-found': defineError('not-found', 'There is no such league, or the caller is not a member.'),
  'league-invite-not-found': defineError('not-found', 'The token matches no league.'),
  'league-owner-required': defineError('forbidden', 'Only the owner of the league can do this.'),
  'cannot-remove-owner': defineError('bad-request', 'playerId is the owner. Use /leave instead.'),
  'league-full': defineError<{ maxMemberCount: number }>(
    'full',
    ({ maxMemberCount }) => `A league has at most ${maxMemberCount} members.`,
  ),
  'league-limit': defineError<{ maxLeagueCount: number }>(
    'too-many',
    ({ maxLeagueCount }) => `A player is in at most ${maxLeagueCount} leagues.`,
  ),
  'generated-league-names-only': defineError('forbidden', 'This server generates all league names.'),
};

type ErrorDefinitions = typeof RULE_ERRORS & typeof REQUEST_ERRORS;

/** The exact cause of an error. Several reasons share a `code`. */
export type ErrorReason = keyof ErrorDefinitions;

/** The parameters of each reason. */
export type ErrorParams = {
  [Reason in ErrorReason]: Parameters<ErrorDefinitions[Reason]['formatMessage']>[0];
};

const ERROR_DEFINITIONS: { [Reason in ErrorReason]: ErrorDefinition<ErrorParams[Reason]> } = {
  ...RULE_ERRORS,
  ...REQUEST_ERRORS,
};

/** An error as HTTP responses and socket acknowledgements carry it. */
export type ErrorDetail<Reason extends ErrorReason = ErrorReason> = {
  [Each in Reason]: { code: ErrorCode; reason: Each; params: ErrorParams[Each]; message: string };
}[Reason];

export interface ErrorBody {
  error: ErrorDetail;
}

export const errorBodySchema = z.object({
  error: z.object({
    code: errorCodeSchema,
    reason: z.string(),
    params: z.record(z.string(), z.unknown()),
    message: z.string(),
  }),
});

function buildErrorDetail<Reason extends ErrorReason>(
  reason: Reason,
  params: ErrorParams[Reason],
): ErrorDetail {
  const { code, formatMessage } = ERROR_DEFINITIONS[reason];
  return { code, reason, params, message: formatMessage(params) } as ErrorDetail;
}

export const createErrorDetail = <Reason extends ErrorReason>(
  reason: Reason,
  ...[params]: ParamsArgument<ErrorParams[Reason]>
): ErrorDetail => buildErrorDetail(reason, (params ?? {}) as ErrorParams[Reason]);

export const describeFailure = ({ code, params }: Failure): ErrorDetail => buildErrorDetail(code, params);

/** The options of a custom zod issue that carries an error reason. */
interface IssueOptions {
  message: string;
  params: { detail: ErrorDetail };
}

const toIssueOptions = (detail: ErrorDetail): IssueOptions => ({
  message: detail.message,
  params: { detail },
});

export const describeIssue = <Reason extends ErrorReason>(
  reason: Reason,
  ...params: ParamsArgument<ErrorParams[Reason]>
): IssueOptions => toIssueOptions(createErrorDetail(reason, ...params));

export const describeFailureIssue = (failure: Failure): IssueOptions =>
  toIssueOptions(describeFailure(failure));

const MAX_REPORTED_ISSUES = 3;

/** The first issue supplies the reason. The message names up to three invalid fields. */
export function describeValidationError({ issues }: z.ZodError): ErrorDetail {
  const fieldErrors = issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map(({ path, message }) =>
      createErrorDetail('invalid-field', { field: path.join('.'), detail: message }),
    );
  const [first] = issues;
  const customError =
    first?.code === 'custom' ? (first.params?.detail as ErrorDetail | undefined) : undefined;
  return {
    ...(customError ?? fieldErrors[0] ?? createErrorDetail('internal')),
    message: fieldErrors.map(({ message }) => message).join(' '),
  };
}
