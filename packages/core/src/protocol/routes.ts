import type { z } from 'zod';
import * as accounts from './accounts.ts';
import * as challenges from './challenges.ts';
import * as daily from './daily.ts';
import * as friends from './friends.ts';
import * as games from './games.ts';
import * as leagues from './leagues.ts';
import * as notifications from './notifications.ts';
import * as players from './players.ts';
import * as profiles from './profiles.ts';
import * as matchmaking from './quick-match.ts';
import * as rooms from './rooms.ts';
import * as soloResults from './solo-results.ts';
import * as watch from './watch.ts';

export interface RouteSchemas {
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  /** Absent for a streamed download. */
  readonly response?: z.ZodType;
}

const gameRoute = { params: games.gameParamsSchema, response: games.gameSchema };
const leagueRoute = { params: leagues.leagueParamsSchema, response: leagues.leagueSchema };
const friendRoute = { params: friends.friendParamsSchema, response: friends.relationResultSchema };
const blockRoute = { params: profiles.profileParamsSchema, response: friends.relationResultSchema };
const invitationsRoute = { params: games.gameParamsSchema, response: friends.invitationListSchema };

/** Every route under `/api`. The server's handlers and the web app's client are both typed from this table. */
export const API_ROUTES = {
  'GET /site': { response: games.siteSchema },

  'POST /players': { body: players.newPlayerSchema, response: players.playerSchema },
  'GET /me': { query: players.meQuerySchema, response: players.meSchema },
  'GET /account': { response: accounts.accountSchema },
  'POST /account/code': { response: accounts.signInCodeSchema },
  'POST /account/recovery-key': { response: accounts.recoveryKeySchema },
  'POST /account/recovery-key/confirm': { body: accounts.secretSchema, response: accounts.emptySchema },
  'POST /account/rename-device': { body: accounts.renameDeviceSchema, response: accounts.emptySchema },
  'POST /account/sign-out': { body: accounts.signOutSchema, response: accounts.emptySchema },
  'GET /account/export': {},
  'POST /account/delete': { body: accounts.deleteAccountSchema, response: accounts.emptySchema },
  'POST /sign-in/check': { body: accounts.secretSchema, response: accounts.signInCheckSchema },
  'POST /sign-in': { body: accounts.signInSchema, response: players.playerSchema },

  'GET /players/:id': { params: profiles.profileParamsSchema, response: profiles.profileSchema },
  'GET /players/:id/games': {
    params: profiles.profileParamsSchema,
    query: profiles.pastGamesQuerySchema,
    response: profiles.pastGamesSchema,
  },

  'GET /games/:id': gameRoute,
  'GET /games/:id/personal-best': { params: games.gameParamsSchema, response: profiles.personalBestSchema },
  'POST /games/:id/finish': gameRoute,

  'POST /races': { body: games.newRaceSchema, response: games.gameSchema },
  'POST /games/:id/join': gameRoute,
  'POST /games/:id/leave': gameRoute,
  'POST /games/:id/ready': { ...gameRoute, body: games.readySchema },
  'POST /games/:id/start': gameRoute,
  'POST /games/:id/remove': { ...gameRoute, body: games.removeSchema },
  'POST /games/:id/queue': { ...gameRoute, body: games.queueSchema },
  'POST /games/:id/rematch': { ...gameRoute, body: games.readySchema },
  'POST /games/:id/decline': gameRoute,
  'POST /games/:id/settings': { ...gameRoute, body: rooms.roomSettingsSchema },
  'GET /games/:id/head-starts': { params: games.gameParamsSchema, response: rooms.suggestedHeadStartsSchema },
  'GET /rooms': { response: rooms.roomListSchema },
  'GET /rooms/:id': { params: games.gameParamsSchema, response: rooms.roomSchema },
  'GET /invites': { query: games.inviteQuerySchema, response: games.inviteSchema },

  'POST /seeks': { body: matchmaking.newSeekSchema, response: matchmaking.seekSchema },
  'POST /seeks/cancel': { response: matchmaking.matchSchema },

  'GET /daily': { response: daily.dailyStatusSchema },
  'POST /daily/:variant/start': { params: daily.dailyParamsSchema, response: games.gameSchema },
  'GET /daily/:variant/leaderboard': {
    params: daily.dailyParamsSchema,
    query: daily.leaderboardQuerySchema,
    response: daily.leaderboardSchema,
  },
  'GET /daily/:variant/distribution': {
    params: daily.dailyParamsSchema,
    query: daily.dayQuerySchema,
    response: daily.distributionSchema,
  },
  'GET /daily/calendar': { query: daily.calendarQuerySchema, response: daily.calendarSchema },

  'POST /games/:id/challenge': { ...gameRoute, response: challenges.newChallengeSchema },
  'POST /challenges': { body: challenges.soloRunSchema, response: challenges.newChallengeSchema },
  'GET /challenges/:id': { params: games.gameParamsSchema, response: challenges.challengeSchema },
  'POST /challenges/:id/start': gameRoute,
  'GET /me/challenges': { response: challenges.challengeListSchema },

  'POST /solo-results/sync': {
    body: soloResults.soloSyncRequestSchema,
    response: soloResults.soloSyncResponseSchema,
  },

  'GET /leagues': { response: leagues.leagueListSchema },
  'POST /leagues': { body: leagues.newLeagueSchema, response: leagues.leagueSchema },
  'GET /leagues/:id': leagueRoute,
  'GET /leagues/:id/daily/:variant': {
    params: leagues.leagueTableParamsSchema,
    query: daily.dayQuerySchema,
    response: leagues.leagueDaySchema,
  },
  'GET /leagues/:id/standings/:variant': {
    params: leagues.leagueTableParamsSchema,
    query: leagues.leagueStandingsQuerySchema,
    response: leagues.leagueStandingsSchema,
  },
  'POST /leagues/:id/rename': { ...leagueRoute, body: leagues.leagueNameSchema },
  'POST /leagues/:id/remove': { ...leagueRoute, body: leagues.leagueRemovalSchema },
  'POST /leagues/:id/new-link': leagueRoute,
  'POST /leagues/:id/delete': { ...leagueRoute, response: leagues.leagueListSchema },
  'POST /leagues/:id/leave': { ...leagueRoute, response: leagues.leagueListSchema },
  'GET /league-invites/:token': {
    params: leagues.leagueInviteParamsSchema,
    response: leagues.leagueInviteSchema,
  },
  'POST /league-invites/:token/join': {
    params: leagues.leagueInviteParamsSchema,
    response: leagues.leagueSchema,
  },

  'GET /friends': { response: friends.friendListSchema },
  'POST /friends/:playerId': friendRoute,
  'POST /friends/:playerId/remove': friendRoute,
  'GET /friends/:playerId/room': { ...friendRoute, response: friends.pairRoomSchema },
  'POST /players/:id/block': blockRoute,
  'POST /players/:id/unblock': blockRoute,
  'GET /me/opponents': { response: friends.opponentListSchema },
  'POST /me/presence': { body: friends.presenceSettingSchema, response: friends.presenceSettingSchema },
  'POST /me/friend-link': { body: friends.friendLinkRequestSchema, response: friends.friendLinkSchema },
  'GET /friend-links/:token': {
    params: friends.friendLinkParamsSchema,
    response: friends.friendLinkViewSchema,
  },
  'POST /friend-links/:token/accept': {
    params: friends.friendLinkParamsSchema,
    response: friends.relationResultSchema,
  },
  'POST /games/:id/invite': { ...invitationsRoute, body: friends.recipientsSchema },
  'GET /games/:id/invitations': invitationsRoute,
  'POST /ghost-runs': { body: friends.newGhostRunSchema, response: games.gameSchema },
  'GET /games/:id/ghost-recipients': {
    params: games.gameParamsSchema,
    response: friends.ghostRecipientsSchema,
  },
  'POST /challenges/:id/send': {
    params: games.gameParamsSchema,
    body: friends.recipientsSchema,
    response: accounts.emptySchema,
  },

  'GET /notifications': { response: notifications.notificationListSchema },
  'POST /notifications/read': {
    body: notifications.markReadSchema,
    response: notifications.notificationListSchema,
  },
  'POST /notifications/:id/read': {
    params: notifications.notificationParamsSchema,
    response: notifications.notificationListSchema,
  },
  'POST /notifications/:id/dismiss': {
    params: notifications.notificationParamsSchema,
    response: notifications.notificationListSchema,
  },
  'GET /push': { response: notifications.pushStatusSchema },
  'POST /push/subscribe': {
    body: notifications.pushSubscriptionSchema,
    response: notifications.pushStatusSchema,
  },
  'POST /push/unsubscribe': { response: notifications.pushStatusSchema },

  'GET /live': { response: watch.gameListSchema },
  'GET /replays': { response: watch.replayListSchema },
  'GET /tv': { query: watch.tvQuerySchema, response: watch.tvSchema },
  'GET /me/races': { response: watch.gameListSchema },
} as const satisfies Record<`${'GET' | 'POST'} /${string}`, RouteSchemas>;

export type ApiRoute = keyof typeof API_ROUTES;

type RequestPart = 'params' | 'query' | 'body';

type SchemasOf<Route extends ApiRoute> = (typeof API_ROUTES)[Route];

/** The request parts that a client sends, before validation. */
export type RouteInput<Route extends ApiRoute> = {
  [Part in keyof SchemasOf<Route> & RequestPart]: z.input<SchemasOf<Route>[Part]>;
};

/** The request parts that a handler receives, after validation. */
export type RouteRequest<Route extends ApiRoute> = {
  [Part in keyof SchemasOf<Route> & RequestPart]: z.output<SchemasOf<Route>[Part]>;
};

export type RouteResponse<Route extends ApiRoute> =
  SchemasOf<Route> extends { response: infer Schema } ? z.output<Schema> : unknown;
