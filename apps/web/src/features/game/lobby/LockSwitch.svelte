<script lang="ts">
  import { m } from '@pyramid/messages';
  import Switch from '../../../lib/ui/Switch.svelte';
  import { saveSettings, SettingToggle } from './room-settings.svelte.ts';

  let { gameId, isLocked }: { gameId: string; isLocked: boolean } = $props();

  const lock = new SettingToggle(
    () => isLocked,
    (locked) => saveSettings(gameId, { locked }),
  );
</script>

<Switch label={m.room_locked()} hint={m.room_lockedHint()} bind:checked={lock.current} />
