import type { ChallengeView } from '@pyramid/core/protocol';
import { m } from '@pyramid/messages';
import { formatLocalTime } from '../../lib/i18n/dates.ts';

/** From 00:00 UTC of a day until its daily closes, at 01:00 UTC on the next day. */
const DAILY_OPEN_DURATION_MS = 25 * 3_600_000;

interface OfferText {
  /** Rich text that describes the attempt. */
  readonly message: () => string;
  /** The start button's label. Undefined if `offer` is 'closed'. */
  readonly actionLabel?: string;
}

export function getOfferText({ offer, day }: ChallengeView, isSender: boolean): OfferText {
  switch (offer) {
    case 'ranked':
      return { message: m.challenge_offerRanked, actionLabel: m.challenge_startRanked() };
    case 'unranked':
      return {
        message: m.challenge_offerUnranked,
        actionLabel: isSender ? m.challenge_startOwnGhost() : m.challenge_startUnranked(),
      };
    case 'daily':
      return { message: m.challenge_offerDaily, actionLabel: m.challenge_startDaily() };
    case 'closed': {
      const time = formatLocalTime(Date.parse(day ?? '') + DAILY_OPEN_DURATION_MS);
      return {
        message: () =>
          isSender ? m.challenge_offerClosedToSender({ time }) : m.challenge_offerClosed({ time }),
      };
    }
  }
}
