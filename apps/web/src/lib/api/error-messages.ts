import type { ErrorParams } from '@pyramid/core/protocol';
import { MAX_DEAL_NUMBER, type NoParams } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import { FAILURE_FORMATTERS, type Formatters } from '../i18n/failures.ts';

/** Reasons that the client raises itself. */
export type ClientErrorReason =
  'unreachable' | 'unexpected-response' | 'moves-pending' | 'signed-out' | 'cookies-blocked';

/** `invalid-field` messages for the fields whose value comes from a player or a link. */
const FIELD_FORMATTERS: Partial<Record<string, () => string>> = {
  dealNumber: () => m.errors_raceDealNumber({ maxDealNumber: MAX_DEAL_NUMBER }),
  day: m.errors_invalidDay,
};

const ERROR_FORMATTERS: Formatters<ErrorParams & Record<ClientErrorReason, NoParams>> = {
  ...FAILURE_FORMATTERS,

  // Client
  unreachable: m.errors_unreachable,
  'unexpected-response': m.errors_unexpectedResponse,
  'moves-pending': m.errors_movesPending,
  'signed-out': m.errors_signedOut,
  'cookies-blocked': m.errors_cookiesBlocked,

  // Any request
  'invalid-field': ({ field }) => FIELD_FORMATTERS[field]?.() ?? m.errors_invalidField(),
  'malformed-request': () => m.errors_unknown(),
  'unknown-event': m.errors_unknown,
  'unknown-path': m.errors_unknownPath,
  'body-too-large': m.errors_bodyTooLarge,
  'foreign-origin': m.errors_foreignOrigin,
  'player-required': m.errors_playerRequired,
  'metrics-token-required': m.errors_unknown,
  'rate-limited': m.errors_rateLimited,
  'event-rate-limited': m.errors_eventRateLimited,
  overloaded: m.errors_overloaded,
  unavailable: m.errors_unavailable,
  internal: m.errors_internal,

  // Players and accounts
  'name-too-long': m.errors_nameTooLong,
  'name-control-characters': m.errors_nameControlCharacters,
  'name-invisible': m.errors_nameInvisible,
  'name-stacked-marks': m.errors_nameStackedMarks,
  'name-reserved': m.errors_nameReserved,
  'name-imitates-tag': m.errors_nameImitatesTag,
  'name-mixed-scripts': m.errors_nameMixedScripts,
  'name-confusable': m.errors_nameConfusable,
  'name-hidden': m.errors_nameHidden,
  'generated-player-names-only': m.errors_generatedPlayerNamesOnly,
  'player-not-found': m.errors_playerNotFound,
  'device-not-found': m.errors_deviceNotFound,
  'player-mismatch': m.errors_playerMismatch,
  'push-service-unknown': m.errors_pushServiceUnknown,
  'push-subscription-invalid': m.errors_pushSubscriptionInvalid,
  'sign-in-code-invalid': m.errors_signInCodeInvalid,
  'recovery-key-invalid': m.errors_recoveryKeyInvalid,
  'secret-length': m.errors_secretLength,
  'replace-required': m.errors_replaceRequired,

  // Games and moves
  'game-not-found': m.errors_gameNotFound,
  'daily-run-restricted': m.errors_dailyRunRestricted,
  'attempt-restricted': ({ challengeId }) =>
    challengeId === null ? m.errors_attemptPrivate() : m.errors_attemptRestricted(),
  'not-seated': m.errors_notSeated,
  'game-not-started': m.errors_gameNotStarted,
  'run-ended': m.errors_runEnded,
  'first-move-timeout': m.errors_firstMoveTimeout,
  'seq-conflict': () => m.errors_outOfSync(),
  'seq-gap': () => m.errors_outOfSync(),
  'digest-mismatch': () => m.errors_outOfSync(),
  'move-limit': m.errors_moveLimit,
  'append-conflict': m.errors_outOfSync,
  'watch-limit': m.errors_watchLimit,
  'watch-quota': m.errors_watchQuota,

  // Rooms
  'not-a-race': m.errors_notARace,
  'race-over': m.errors_raceOver,
  'race-started': m.errors_raceStarted,
  'race-not-over': m.errors_raceNotOver,
  'race-full': m.errors_raceFull,
  'host-required': m.errors_hostRequired,
  'removed-from-room': m.errors_removedFromRoom,
  'cannot-remove-self': m.errors_cannotRemoveSelf,
  'room-locked': m.errors_roomLocked,
  'room-not-found': m.errors_roomNotFound,
  'too-few-seats': m.errors_tooFewSeats,
  'player-not-in-room': m.errors_playerNotInRoom,
  'no-active-round': m.errors_noActiveRound,
  'too-few-ready': m.errors_tooFewReady,
  'invite-not-found': m.errors_inviteNotFound,
  'open-race-limit': m.errors_openRaceLimit,
  'reaction-rate-limited': m.errors_reactionRateLimited,

  // Challenges
  'challenge-not-found': m.errors_challengeNotFound,
  'run-not-ended': m.errors_runNotEnded,
  'deal-in-play': m.errors_dealInPlay,
  'challenge-daily-open': m.errors_challengeDailyOpen,
  'illegal-log': m.errors_illegalLog,
  'open-attempt-limit': m.errors_openAttemptLimit,
  'ghost-quota': m.errors_ghostQuota,

  // Friends
  'cannot-target-self': m.errors_cannotTargetSelf,
  'player-blocked': m.errors_playerBlocked,
  'friend-link-not-found': m.errors_friendLinkNotFound,
  'not-invitable': m.errors_notInvitable,
  'challenge-sender-required': m.errors_challengeSenderRequired,
  'friend-limit': m.errors_friendLimit,
  'other-friend-limit': m.errors_otherFriendLimit,
  'block-limit': m.errors_blockLimit,

  // Leagues
  'league-not-found': m.errors_leagueNotFound,
  'league-invite-not-found': m.errors_leagueInviteNotFound,
  'league-owner-required': m.errors_leagueOwnerRequired,
  'cannot-remove-owner': m.errors_cannotRemoveOwner,
  'league-full': m.errors_leagueFull,
  'league-limit': m.errors_leagueLimit,
  'generated-league-names-only': m.errors_generatedLeagueNamesOnly,
};

/**
 * Returns the text that a player reads for an `ApiError` or a socket's error acknowledgement. It never uses
 * `message` or `params.detail`, which are technical English. A newer server may send an unknown `reason`.
 */
export function formatError({ reason, params }: { reason: string; params: object }): string {
  if (!Object.hasOwn(ERROR_FORMATTERS, reason)) return m.errors_unknown();
  const format = ERROR_FORMATTERS[reason as keyof typeof ERROR_FORMATTERS] as (params: object) => string;
  return format(params);
}
