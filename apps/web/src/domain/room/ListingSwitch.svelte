<!-- @component Whether a race is listed publicly. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import Switch from '../../lib/ui/Switch.svelte';

  let { isListed = $bindable() }: { isListed: boolean } = $props();
</script>

<Switch
  label={m.room_listed()}
  hint={isListed ? m.room_listedHint() : m.room_unlistedHint()}
  bind:checked={isListed}
/>
