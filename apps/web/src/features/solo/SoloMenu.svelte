<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Flag from '@lucide/svelte/icons/flag';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Settings from '@lucide/svelte/icons/settings';
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@pyramid/messages';
  import HowToPlay from '../../domain/help/HowToPlay.svelte';
  import { buildRacePath } from '../../domain/deal/game-query.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';
  import { isInProgress } from '../../domain/saved-games/record.ts';
  import ReviewButton from './ReviewButton.svelte';
  import { buildDealPath } from '../../domain/saved-games/saves.ts';
  import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';
  import SoloPicker from './SoloPicker.svelte';
  import SoloSettings from './SoloSettings.svelte';

  interface Props {
    game: SoloGame;
    page: 'menu' | 'help' | 'picker' | 'settings';
    onclose: () => void;
  }

  let { game, page, onclose }: Props = $props();

  const rules = $derived(game.record.rules);
</script>

{#if page === 'help'}
  <HowToPlay {rules} {onclose} />
{:else if page === 'picker'}
  <SoloPicker {rules} {onclose} />
{:else if page === 'settings'}
  <SoloSettings {onclose} />
{:else}
  <Dialog title={m.solo_menu()} {onclose}>
    <div class="actions">
      <Button icon={CircleQuestionMark} onclick={() => (page = 'help')}>{m.solo_howToPlay()}</Button>
      <Button icon={Settings} onclick={() => (page = 'settings')}>{m.solo_settings()}</Button>
      <Button icon={LayoutGrid} onclick={() => (page = 'picker')}>{m.solo_moreGames()}</Button>
      <Button icon={Pencil} href="/deal">{m.solo_customDeal()}</Button>
      <Button icon={Swords} href={buildRacePath(game.record)}>{m.solo_raceOnDeal()}</Button>
      <Button icon={ChartColumn} href="/stats">{m.solo_statistics()}</Button>
    </div>
    <ShareLink label={m.solo_dealLink()} url={location.origin + buildDealPath(game.record)} />
    {#if isInProgress(game.run)}<ReviewButton {game} icon={Flag} abandonsGame />{/if}
  </Dialog>
{/if}

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .actions > :global(*) {
    padding-inline: var(--space-2);
  }
</style>
