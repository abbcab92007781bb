<script lang="ts">
  import { m } from '@pyramid/messages';
  import Switch from '../../lib/ui/Switch.svelte';
  import { winnableOnly } from './preferences.ts';
</script>

<Switch label={m.solo_winnableOnly()} hint={m.solo_winnableOnlyHint()} bind:checked={winnableOnly.current} />
