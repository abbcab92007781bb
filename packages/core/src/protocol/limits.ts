// This module does not import zod, so that the browser bundle can use it without zod.

export const MAX_NAME_LENGTH = 24;
export const MAX_MOVES_PER_RUN = 5000;
export const MAX_SEATS = 8;
export const MAX_HEAD_START_S = 300;
export const DEFAULT_TIME_LIMIT_S = 300;
export const INVITE_CODE_LENGTH = 6;
export const DAILY_VARIANTS = ['pyramid', 'giza'] as const;
/** The grades of a deal, from the easiest. */
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const REACTIONS = ['good-luck', 'nice', 'oops', 'well-played', 'again'] as const;
export type Reaction = (typeof REACTIONS)[number];
/** A quick match is void if either player has made no move this long after the start. */
export const FIRST_MOVE_TIMEOUT_MS = 30_000;
/** The server keeps this many of a player's solo results, the latest by `at`. */
export const MAX_SOLO_RESULTS = 10_000;
export const SOLO_RESULTS_PER_REQUEST = 100;
/** The limit of a solo result's `moves`, `timeMs` and `par`, which are stored as 32-bit integers. */
export const MAX_SOLO_RESULT_VALUE = 2_147_483_647;

/** A push subscription enables notifications by category. */
export const PUSH_CATEGORIES = ['races', 'friends', 'challenges', 'daily'] as const;
export type PushCategory = (typeof PUSH_CATEGORIES)[number];

export const NOTIFICATION_CATEGORIES = {
  invitation: 'races',
  'invitation-declined': 'races',
  rematch: 'races',
  'player-waiting': 'races',
  'friend-request': 'friends',
  'friend-accepted': 'friends',
  challenge: 'challenges',
  'challenge-taken': 'challenges',
  'challenge-beaten': 'challenges',
  'daily-passed': 'daily',
} as const satisfies Record<string, PushCategory>;
export type NotificationKind = keyof typeof NOTIFICATION_CATEGORIES;
