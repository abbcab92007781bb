import { formatDuration } from '@pyramid/core/format';
import { formatVariantName, m } from '@pyramid/messages';
import type { LeagueInvite, Player, Score } from '@pyramid/core/protocol';
import { getRuleSet } from '@pyramid/core/rules';
import { type Game, getScore } from '../../domain/games/model/game.ts';
import type { Day } from '../../platform/time/day.ts';

export interface Preview {
  readonly title: string;
  readonly description: string;
}

type NamedPlayer = Pick<Player, 'name' | 'tag'>;

const MESSAGE_OPTIONS = { locale: 'en' } as const;
const FORMAT_LOCALE = 'en-GB';

/** Within a sentence, right-to-left text would reorder the words around it. */
const isolateBidi = (text: string): string =>
  /[^\p{sc=Latin}\p{sc=Common}]/u.test(text) ? `\u2068${text}\u2069` : text;

/** `player` is undefined for a hidden player. */
const formatPlayerName = (player: NamedPlayer | undefined): string =>
  player
    ? isolateBidi(player.name) + (player.tag > 0 ? `#${player.tag}` : '')
    : m.previews_hiddenPlayer({}, MESSAGE_OPTIONS);

const formatDay = (day: Day): string =>
  Temporal.PlainDate.from(day).toLocaleString(FORMAT_LOCALE, { dateStyle: 'long' });

const formatGameName = (rulesId: string): string =>
  formatVariantName(getRuleSet(rulesId).variant, MESSAGE_OPTIONS);

const toScoreInputs = ({ fewestLeft, timeMs }: Score): { count: number; time: string } => ({
  count: fewestLeft,
  time: formatDuration(timeMs),
});

export const buildSitePreview = (): Preview => ({
  title: m.previews_siteTitle({}, MESSAGE_OPTIONS),
  description: m.previews_siteDescription({}, MESSAGE_OPTIONS),
});

export function buildGamePreview(game: Game, visiblePlayers: readonly Player[]): Preview | undefined {
  const formatNames = (runs: readonly { playerId: string }[]): string =>
    new Intl.ListFormat(FORMAT_LOCALE).format(
      runs.map(({ playerId }) => formatPlayerName(visiblePlayers.find(({ id }) => id === playerId))),
    );
  const variant = formatGameName(game.rules.id);
  const players = formatNames(game.runs);

  if (game.kind !== 'race') {
    const [run] = game.runs;
    if (game.kind !== 'daily' || !run) return undefined;
    const inputs = { player: players, variant, date: formatDay(game.day), ...toScoreInputs(getScore(run)) };
    return {
      title: m.previews_dailyTitle(inputs, MESSAGE_OPTIONS),
      description: m.previews_dailyDescription({}, MESSAGE_OPTIONS),
    };
  }
  if (game.phase === 'waiting')
    return {
      title: m.previews_inviteTitle(
        { host: formatNames([{ playerId: game.race.hostId }]), variant },
        MESSAGE_OPTIONS,
      ),
      description: m.previews_inviteDescription({ count: game.race.seats }, MESSAGE_OPTIONS),
    };
  if (game.phase !== 'over')
    return {
      title: m.previews_liveTitle({ players, variant }, MESSAGE_OPTIONS),
      description: m.previews_liveDescription({}, MESSAGE_OPTIONS),
    };

  const winningRuns = game.runs.filter((run) => run.place === 1);
  const [winningRun] = winningRuns;
  if (!winningRun)
    return {
      title: m.previews_cancelledTitle({ variant }, MESSAGE_OPTIONS),
      description: m.previews_cancelledDescription({}, MESSAGE_OPTIONS),
    };
  const winners = formatNames(winningRuns);
  return {
    title: m.previews_resultTitle({ winners, count: winningRuns.length, variant }, MESSAGE_OPTIONS),
    description: m.previews_resultDescription(
      { winners, players, ...toScoreInputs(getScore(winningRun)) },
      MESSAGE_OPTIONS,
    ),
  };
}

/** It names no round, because chat apps cache a preview for longer than a round lasts. */
export const buildRoomPreview = (host: NamedPlayer | undefined, rulesId: string): Preview => ({
  title: m.previews_inviteTitle(
    { host: formatPlayerName(host), variant: formatGameName(rulesId) },
    MESSAGE_OPTIONS,
  ),
  description: m.previews_roomDescription({}, MESSAGE_OPTIONS),
});

/** For a challenge on a daily that is still open, whose score is not shown. */
export const buildDailyChallengePreview = (
  sender: NamedPlayer | undefined,
  rulesId: string,
  day: Day,
): Preview => ({
  title: m.previews_dailyChallengeTitle(
    { sender: formatPlayerName(sender), variant: formatGameName(rulesId), date: formatDay(day) },
    MESSAGE_OPTIONS,
  ),
  description: m.previews_dailyChallengeDescription({}, MESSAGE_OPTIONS),
});

export const buildChallengePreview = (
  sender: NamedPlayer | undefined,
  challenge: Score & { rules: string; deviceTimed: boolean },
): Preview => ({
  title: m.previews_challengeTitle(
    {
      sender: formatPlayerName(sender),
      variant: formatGameName(challenge.rules),
      ...toScoreInputs(challenge),
    },
    MESSAGE_OPTIONS,
  ),
  description: (challenge.deviceTimed
    ? m.previews_deviceTimedChallengeDescription
    : m.previews_challengeDescription)({}, MESSAGE_OPTIONS),
});

export const buildLeaguePreview = ({ name, owner, size }: LeagueInvite): Preview => ({
  // A league is often named after its owner, so the name is omitted if the owner is hidden.
  title: owner
    ? m.previews_leagueTitle({ owner: formatPlayerName(owner), league: isolateBidi(name) }, MESSAGE_OPTIONS)
    : m.previews_anonymousLeagueTitle({}, MESSAGE_OPTIONS),
  description: m.previews_leagueDescription({ count: size }, MESSAGE_OPTIONS),
});

export const buildFriendLinkPreview = (owner: NamedPlayer): Preview => ({
  title: m.previews_friendLinkTitle({ owner: formatPlayerName(owner) }, MESSAGE_OPTIONS),
  description: m.previews_friendLinkDescription({}, MESSAGE_OPTIONS),
});

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The Open Graph tags, and the one tag that Twitter does not take from them. */
export function renderPreviewTags({ title, description }: Preview, origin: string): string {
  const openGraph = {
    type: 'website',
    site_name: 'Pyramid Race',
    title,
    description,
    image: `${origin}/previews/card.png`,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': m.previews_imageAlt({}, MESSAGE_OPTIONS),
  };
  return [
    ...Object.entries(openGraph).map(
      ([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join('');
}
