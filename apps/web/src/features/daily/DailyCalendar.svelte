<!-- @component The viewer's streak, and a calendar that links to past dailies. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { m } from '@pyramid/messages';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import Badge from '../../lib/ui/Badge.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import Spinner from '../../lib/ui/Spinner.svelte';
  import MonthCalendar from './MonthCalendar.svelte';

  const statusQuery = new ApiQuery(() => buildRequest('GET /daily'));
</script>

<Panel title={m.daily_calendarTitle()}>
  {#snippet aside()}
    {#if statusQuery.data?.streak}<Badge tone="gold" icon={Flame}>
        {m.daily_streak({ count: statusQuery.data.streak })}
      </Badge>{/if}
  {/snippet}
  {#if statusQuery.data}
    <MonthCalendar today={statusQuery.data.day} />
  {:else if statusQuery.error}
    <p class="muted">{m.daily_calendarOffline()}</p>
  {:else}
    <Spinner />
  {/if}
</Panel>
