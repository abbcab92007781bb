<!-- @component A challenge's score, link and QR code. -->
<script lang="ts">
  import type { ChallengeView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import LinkOrigin from '../../lib/api/LinkOrigin.svelte';
  import QrCode from '../../lib/ui/QrCode.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';
  import SendChallenge from '../friends/SendChallenge.svelte';
  import { formatDuration } from '../../lib/i18n/format.ts';

  let { challenge }: { challenge: ChallengeView } = $props();

  const { fewestLeft, timeMs } = $derived(challenge.ghost);
  const heading = $derived(
    fewestLeft === 0
      ? m.challengeLink_beatTime({ time: formatDuration(timeMs) })
      : m.challengeLink_beatCardsLeft({ count: fewestLeft }),
  );
</script>

<LinkOrigin>
  {#snippet children(origin)}
    {const url = $derived(`${origin}/c/${challenge.id}`)}
    <div class="invitation">
      <QrCode text={url} label={m.challengeLink_qrCodeLabel()} />
      <p>
        <b>{heading}</b>
        <small class="muted">{m.challengeLink_description()}</small>
      </p>
    </div>
    <ShareLink {url} label={m.challengeLink_linkLabel()} />
  {/snippet}
</LinkOrigin>
<SendChallenge challengeId={challenge.id} />

<style>
  .invitation {
    display: grid;
    grid-template-columns: clamp(7rem, 30vw, 9rem) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
  }
  p {
    display: grid;
    gap: var(--space-1);
  }
  b {
    color: var(--accent);
    font-size: clamp(var(--text-lg), 6vw, var(--text-xl));
    font-weight: 800;
    line-height: 1.15;
  }
  small {
    font-size: var(--text-sm);
  }
</style>
