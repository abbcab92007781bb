<script lang="ts">
  import { m } from '@pyramid/messages';
  import PushSettings from '../domain/push/PushSettings.svelte';
  import { me } from '../domain/session/me.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Inbox from '../features/inbox/Inbox.svelte';
  import Columns from '../lib/ui/Columns.svelte';
</script>

<OnlinePage title={m.inbox_title()} wide>
  <Columns>
    <Inbox />
    {#snippet aside()}
      {#if me.player}<PushSettings />{/if}
    {/snippet}
  </Columns>
</OnlinePage>
