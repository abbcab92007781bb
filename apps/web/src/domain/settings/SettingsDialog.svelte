<!-- @component The settings that all games share. `children` are the settings of one game mode. -->
<script lang="ts">
  import { SUITS } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import MiniCard from '../board/MiniCard.svelte';
  import { canVibrate } from '../../lib/ui/cues.ts';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import {
    clockShown,
    fourColours,
    haptics,
    leftHanded,
    letterKeys,
    sounds,
    theme,
  } from '../../lib/ui/preferences.ts';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import SettingsGroup from './SettingsGroup.svelte';

  let { onclose, children }: { onclose: () => void; children?: Snippet } = $props();

  const THEME_OPTIONS = [
    { value: 'system', label: m.settings_themeSystem() },
    { value: 'light', label: m.settings_themeLight() },
    { value: 'dark', label: m.settings_themeDark() },
  ] as const;
</script>

<Dialog title={m.settings_title()} {onclose}>
  <Segmented label={m.settings_theme()} options={THEME_OPTIONS} bind:value={theme.current} />
  <SettingsGroup title={m.settings_tableGroup()}>
    <Switch label={m.settings_sounds()} bind:checked={sounds.current} />
    {#if canVibrate}<Switch label={m.settings_vibration()} bind:checked={haptics.current} />{/if}
    <Switch label={m.settings_fourColours()} bind:checked={fourColours.current}>
      <span class="suits">
        {#each SUITS as suit (suit)}<MiniCard card={`A${suit}`} />{/each}
      </span>
    </Switch>
    <Switch
      label={m.settings_leftHanded()}
      hint={m.settings_leftHandedHint()}
      bind:checked={leftHanded.current}
    />
    <Switch
      label={m.settings_showClock()}
      hint={m.settings_showClockHint()}
      bind:checked={clockShown.current}
    />
    <Switch
      label={m.settings_letterKeys()}
      hint={m.settings_letterKeysHint()}
      bind:checked={letterKeys.current}
    />
  </SettingsGroup>
  {@render children?.()}
</Dialog>

<style>
  .suits {
    display: grid;
    grid-template-columns: repeat(4, 1.375rem);
    gap: 3px;
    margin-left: auto;
  }
</style>
