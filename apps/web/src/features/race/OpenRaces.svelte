<!-- @component Links to the unfinished races in which the viewer has a seat. It renders nothing if there is none. -->
<script lang="ts">
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import RaceLink from '../../domain/room/RaceLink.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { formatList, isolateBidi } from '../../lib/i18n/format.ts';
  import Panel from '../../lib/ui/Panel.svelte';

  const MAX_VISIBLE_RACES = 3;

  const racesQuery = new ApiQuery(() => buildRequest('GET /me/races'));
</script>

{#if racesQuery.data?.games.length}
  <Panel title={m.race_openRacesTitle()}>
    {#each racesQuery.data.games.slice(0, MAX_VISIBLE_RACES) as { id, rules, names } (id)}
      <RaceLink title={formatRuleSetName(getRuleSet(rules))} href="/g/{id}" action={m.race_returnToRace()}>
        <span translate={names.length > 1 ? 'no' : undefined}>
          {names.length > 1 ? formatList(names.map(isolateBidi)) : m.race_noOpponents()}
        </span>
      </RaceLink>
    {/each}
  </Panel>
{/if}
