<script lang="ts">
  import { MAX_HEAD_START_S } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import { formatRacerName } from '../../../domain/racers/names.ts';
  import RacerName from '../../../domain/racers/RacerName.svelte';
  import { ApiAction } from '../../../lib/api/api-action.svelte.ts';
  import { callApi } from '../../../lib/api/client.ts';
  import Button from '../../../lib/ui/Button.svelte';
  import { saveSettings } from './room-settings.svelte.ts';
  import SettingsForm from './SettingsForm.svelte';

  let { game, onclose }: { game: LiveGame; onclose: () => void } = $props();

  /** The seconds entered so far, by player id. An emptied field is null. */
  const editedSeconds = $state<Record<string, number | null>>({});
  let message = $state('');

  const getSeconds = ({ playerId, headStartS }: { playerId: string; headStartS: number }) =>
    editedSeconds[playerId] === undefined ? headStartS : editedSeconds[playerId];

  const suggestAction = new ApiAction(
    async () => {
      const { headStarts } = await callApi('GET /games/:id/head-starts', { params: { id: game.view.id } });
      for (const { playerId, headStartS } of headStarts) editedSeconds[playerId] = headStartS;
      message = headStarts.length === 0 ? m.game_noSuggestion() : '';
    },
    (errorText) => (message = errorText),
  );

  const saveHeadStarts = () =>
    saveSettings(game.view.id, {
      headStarts: game.racers.map((racer) => ({
        playerId: racer.playerId,
        headStartS: getSeconds(racer) ?? 0,
      })),
    });
</script>

<SettingsForm title={m.game_headStarts()} onsave={saveHeadStarts} {onclose}>
  <p class="muted">{m.game_headStartsDetail()}</p>
  {#each game.racers as racer (racer.playerId)}
    <label>
      <b><RacerName {racer} /></b>
      <input
        type="number"
        inputmode="numeric"
        min="0"
        max={MAX_HEAD_START_S}
        aria-label={m.game_headStartField({ name: formatRacerName(racer) })}
        bind:value={() => getSeconds(racer), (seconds) => (editedSeconds[racer.playerId] = seconds)}
      />
      <span class="muted" aria-hidden="true">{m.game_secondsUnit()}</span>
    </label>
  {/each}
  <Button busy={suggestAction.busy} onclick={suggestAction.run}>{m.game_suggestHeadStarts()}</Button>
  {#if message}<small role="alert">{message}</small>{/if}
</SettingsForm>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  b {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  input {
    width: 5.5rem;
    min-height: var(--tap-size);
    padding-inline: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--page);
    color: inherit;
    font: inherit;
    text-align: right;
  }
</style>
