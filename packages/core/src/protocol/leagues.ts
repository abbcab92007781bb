import { z } from 'zod';
import { dailyVariantSchema, leaderboardEntrySchema } from './daily.ts';
import { daySchema, idSchema, timestampSchema } from './notation.ts';
import { playerRefSchema, nameSchema } from './players.ts';

export const MAX_LEAGUE_MEMBERS = 1000;
/** Counts both owned and joined leagues. */
export const MAX_LEAGUES_PER_PLAYER = 50;

export const leagueParamsSchema = z.object({ id: idSchema });
export const leagueTableParamsSchema = leagueParamsSchema.extend({ variant: dailyVariantSchema });
export const leagueInviteParamsSchema = z.object({ token: idSchema });

export const leagueNameSchema = z.object({ name: nameSchema });
/** A name is generated if `name` is omitted. */
export const newLeagueSchema = leagueNameSchema.partial();

export const leagueRemovalSchema = z.object({
  playerId: idSchema,
  /** Also rotates `inviteToken`, with which the removed player could otherwise rejoin. */
  newLink: z.boolean().default(false),
});
export type LeagueRemoval = z.infer<typeof leagueRemovalSchema>;

export const leagueSchema = z.object({
  id: idSchema,
  name: z.string(),
  ownerId: idSchema,
  /** The invite link is `/l/<inviteToken>`. */
  inviteToken: idSchema,
  /** Ordered by `joinedAt`, earliest first. */
  members: z.array(playerRefSchema.extend({ joinedAt: timestampSchema })),
  /** Members hidden by the operator. Sent only to the owner, who can remove them. */
  hiddenIds: z.array(idSchema),
});
export type LeagueView = z.infer<typeof leagueSchema>;

export const leagueListSchema = z.object({
  leagues: z.array(z.object({ id: idSchema, name: z.string(), size: z.int(), owned: z.boolean() })),
});
export type LeagueList = z.infer<typeof leagueListSchema>;

export const leagueInviteSchema = z.object({
  name: z.string(),
  /** Null if the operator has hidden the owner. */
  owner: playerRefSchema.nullable(),
  size: z.int(),
  /** Null unless the viewer is a member. */
  leagueId: idSchema.nullable(),
});
export type LeagueInvite = z.infer<typeof leagueInviteSchema>;

export const leagueStandingsQuerySchema = z.object({
  period: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['week', 'month']))
    .default('week'),
  /** Any day of the week or month. */
  day: daySchema.optional(),
});
export type LeaguePeriod = 'day' | z.infer<typeof leagueStandingsQuerySchema>['period'];

const spanSchema = z.object({
  from: z.string(),
  to: z.string(),
  /** A day in the previous period and one in the next. Null outside the league's lifetime. */
  previous: daySchema.nullable(),
  next: daySchema.nullable(),
});
export type LeagueSpan = z.infer<typeof spanSchema>;

export const leagueDaySchema = spanSchema.extend({
  entries: z.array(leaderboardEntrySchema.extend({ points: z.int() })),
  /** Whether the viewer may open other players' runs. */
  runsOpen: z.boolean(),
});
export type LeagueDay = z.infer<typeof leagueDaySchema>;

export const leagueStandingsSchema = spanSchema.extend({
  entries: z.array(playerRefSchema.extend({ rank: z.int(), played: z.int(), won: z.int(), points: z.int() })),
});
export type LeagueStandings = z.infer<typeof leagueStandingsSchema>;
