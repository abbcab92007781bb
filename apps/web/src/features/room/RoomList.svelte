<!-- @component Links to the viewer's rooms, with their scores. It renders nothing if there is none. -->
<script lang="ts">
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { formatRacerName } from '../../domain/racers/names.ts';
  import RaceLink from '../../domain/room/RaceLink.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { formatList } from '../../lib/i18n/format.ts';
  import Panel from '../../lib/ui/Panel.svelte';

  const MAX_VISIBLE_MEMBERS = 4;

  const roomsQuery = new ApiQuery(() => buildRequest('GET /rooms'));
</script>

{#if roomsQuery.data?.rooms.length}
  <Panel title={m.room_listTitle()}>
    {#each roomsQuery.data.rooms as { id, rules, members } (id)}
      <RaceLink title={formatRuleSetName(getRuleSet(rules))} href="/r/{id}" action={m.room_open()}>
        <span translate="no">
          {formatList(
            members
              .slice(0, MAX_VISIBLE_MEMBERS)
              .map((member) => m.room_memberWins({ name: formatRacerName(member), wins: member.wins })),
          )}
        </span>
      </RaceLink>
    {/each}
  </Panel>
{/if}
