<!-- @component The sender, the score to beat, and the kind of attempt that the viewer can start. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import Play from '@lucide/svelte/icons/play';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { ChallengeView } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { formatDay } from '../../lib/i18n/dates.ts';
  import { preloadGamePage } from '../../domain/game-sync/preload-game-page.ts';
  import HowToPlay from '../../domain/help/HowToPlay.svelte';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { me } from '../../domain/session/me.svelte.ts';
  import PlayerName from '../../domain/session/PlayerName.svelte';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import Badge from '../../lib/ui/Badge.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';
  import { formatScoreToBeat } from '../../domain/challenge-link/labels.ts';
  import { getOfferText } from './offer-text.ts';
  import { redirectToLesson } from '../../domain/daily-deal/lesson-redirect.ts';

  let { challenge, isSender }: { challenge: ChallengeView; isSender: boolean } = $props();

  let isHelpOpen = $state(false);

  const { id, ghost, attempt, day, deviceTimed } = $derived(challenge);
  const rules = $derived(getRuleSet(challenge.rules));
  const offerText = $derived(getOfferText(challenge, isSender));

  const startAction = new ApiAction(async () => {
    const isRanked = challenge.offer === 'daily' || challenge.offer === 'ranked';
    if (isRanked && (await redirectToLesson(rules.variant, `/c/${id}`))) return;
    await preloadGamePage();
    navigateTo(`/g/${(await me.callApi('POST /challenges/:id/start', { params: { id } })).id}`);
  });
</script>

<Panel>
  <header>
    <span class="icon"><Ghost size={32} /></span>
    <p class="sender">
      {#if isSender}{m.challenge_ownChallenge()}{:else}<RichText message={m.challenge_senderChallenges}>
          {#snippet sender()}<b><PlayerName player={ghost} linked /></b>{/snippet}
        </RichText>{/if}
    </p>
    <h2>{m.challenge_target({ score: formatScoreToBeat(ghost) })}</h2>
    <p class="row">
      <Badge tone="accent">{formatRuleSetName(rules)}</Badge>
      {#if day}<Badge tone="gold">{m.challenge_dailyBadge({ day: formatDay(day) })}</Badge>{/if}
      {#if deviceTimed}<Badge icon={Smartphone}>{m.challenge_deviceTimed()}</Badge>{/if}
    </p>
  </header>

  {#if attempt?.ended}
    <Button href="/g/{attempt.gameId}">{m.challenge_ownResult()}</Button>
  {:else if attempt}
    <p class="offer">{m.challenge_attemptOpen()}</p>
    <Button variant="primary" icon={Play} href="/g/{attempt.gameId}">{m.challenge_continue()}</Button>
  {:else}
    <p class="offer"><RichText message={offerText.message} /></p>
    {#if offerText.actionLabel}
      <div class="actions">
        <Button
          variant={isSender ? 'secondary' : 'primary'}
          icon={Play}
          busy={startAction.busy}
          onclick={startAction.run}
        >
          {offerText.actionLabel}
        </Button>
        {#if !isSender}<Button variant="quiet" onclick={() => (isHelpOpen = true)}>
            {m.challenge_howToPlay()}
          </Button>{/if}
      </div>
    {:else if !isSender}
      <Button href="/daily">{m.challenge_playDaily()}</Button>
    {/if}
  {/if}
</Panel>

{#if isHelpOpen}<HowToPlay {rules} onclose={() => (isHelpOpen = false)} />{/if}

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-2);
    text-align: center;
  }
  .icon {
    display: flex;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--lapis);
    color: var(--gold);
  }
  .sender {
    max-width: 100%;
  }
  h2 {
    color: var(--accent);
    font-size: clamp(var(--text-xl), 9vw, 2.5rem);
  }
  .row {
    justify-content: center;
  }
  .offer {
    font-size: var(--text-sm);
    text-align: center;
    text-wrap: balance;
  }
  .actions {
    display: grid;
    gap: var(--space-1);
  }
</style>
