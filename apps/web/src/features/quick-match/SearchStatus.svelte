<!-- @component Searches for an opponent while it is mounted and the page is visible. -->
<script lang="ts">
  import type { BotLevel } from '@pyramid/core/limits';
  import type { DailyVariant } from '@pyramid/core/protocol';
  import { formatVariantName, m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import { preloadGamePage } from '../../domain/game-sync/preload-game-page.ts';
  import { me } from '../../domain/session/me.svelte.ts';
  import { startBotRace } from '../../domain/bots/bot-race.ts';
  import BotLevels from '../../domain/bots/BotLevels.svelte';
  import { racesListed } from '../../domain/room/listing.ts';
  import ListingSwitch from '../../domain/room/ListingSwitch.svelte';
  import { getCurrentPath, navigateTo } from '../../lib/router/router.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import { playCue } from '../../lib/ui/cues.ts';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import Panel from '../../lib/ui/Panel.svelte';
  import Spinner from '../../lib/ui/Spinner.svelte';
  import RatingWindow from './RatingWindow.svelte';
  import { OpponentSearch } from './opponent-search.svelte.ts';

  let { variant, oncancel }: { variant: DailyVariant; oncancel: () => void } = $props();

  const BOT_OFFER_DELAY_MS = 10_000;

  /** Replaces the history entry, because navigating back to it would start another search. */
  const openGame = (path: string) => navigateTo(path, { replace: getCurrentPath() === '/quick' });

  const search = new OpponentSearch((gameId) => {
    playCue('arrival');
    openGame(`/g/${gameId}`);
  });

  let isHidden = $state(document.hidden);
  let isStartingBotRace = $state(false);
  const waitedMs = $derived(search.seek?.waitedMs ?? 0);

  $effect(() => {
    if (isHidden || isStartingBotRace || me.isSignedOut) return;
    untrack(() => search.start(variant));
    return () => void search.stop();
  });

  async function switchToBotRace(level: BotLevel) {
    await search.stop();
    if (search.matchedGameId) return;
    isStartingBotRace = true;
    try {
      openGame(await startBotRace(variant, level));
    } catch (error) {
      isStartingBotRace = false;
      throw error;
    }
  }

  void preloadGamePage();
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

<Panel>
  <header>
    <Spinner />
    <h2>{m.quickMatch_searching({ variant: formatVariantName(variant) })}</h2>
  </header>
  <RatingWindow seek={search.seek} />
  <p class="status muted" role="timer" aria-label={m.quickMatch_elapsedTime()}>{formatDuration(waitedMs)}</p>
  {#if search.errorMessage}<p class="error" role="alert">{search.errorMessage}</p>{/if}
  <Button onclick={oncancel}>{m.common_cancel()}</Button>
</Panel>

<div role="status">
  {#if waitedMs >= BOT_OFFER_DELAY_MS}
    <Panel title={m.quickMatch_botOfferTitle()}>
      <p class="muted">{m.quickMatch_botOfferDetail()}</p>
      <ListingSwitch bind:isListed={racesListed.current} />
      <BotLevels onchoose={switchToBotRace} />
    </Panel>
  {/if}
</div>
{#if waitedMs < BOT_OFFER_DELAY_MS}
  <small class="status muted">{m.quickMatch_botOfferDelay({ seconds: BOT_OFFER_DELAY_MS / 1000 })}</small>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    color: var(--accent);
  }
  .status,
  .error {
    text-align: center;
  }
  .status {
    margin-top: calc(-1 * var(--space-3));
    font-variant-numeric: tabular-nums;
  }
  .error {
    color: var(--bad);
    font-size: var(--text-sm);
  }
</style>
