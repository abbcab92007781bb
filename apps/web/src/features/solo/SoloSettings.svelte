<script lang="ts">
  import { m } from '@pyramid/messages';
  import SettingsDialog from '../../domain/settings/SettingsDialog.svelte';
  import SettingsGroup from '../../domain/settings/SettingsGroup.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { autoRemoveKings, showPartners, showValues, showWinnableIndicator } from './preferences.ts';
  import WinnableOnlySwitch from './WinnableOnlySwitch.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<SettingsDialog {onclose}>
  <SettingsGroup title={m.solo_settingsTitle()}>
    <Switch
      label={m.solo_showPartners()}
      hint={m.solo_showPartnersHint()}
      bind:checked={showPartners.current}
    />
    <Switch
      label={m.solo_autoRemoveKings()}
      hint={m.solo_autoRemoveKingsHint()}
      bind:checked={autoRemoveKings.current}
    />
    <Switch label={m.solo_showValues()} hint={m.solo_showValuesHint()} bind:checked={showValues.current} />
    <Switch
      label={m.solo_showWinnableIndicator()}
      hint={m.solo_showWinnableIndicatorHint()}
      bind:checked={showWinnableIndicator.current}
    />
    <WinnableOnlySwitch />
  </SettingsGroup>
</SettingsDialog>
