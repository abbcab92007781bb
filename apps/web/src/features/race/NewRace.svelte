<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { DEFAULT_TIME_LIMIT_S } from '@pyramid/core/limits';
  import { parseRuleSet, getRuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { racesListed } from '../../domain/room/listing.ts';
  import ListingSwitch from '../../domain/room/ListingSwitch.svelte';
  import RoundFields from '../../domain/room/RoundFields.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';

  // The custom deal page links here with the rules and the deal as query parameters.
  const query = new URLSearchParams(location.search);
  const linkedRules = parseRuleSet(query.get('rules') ?? '');
  const [deck, dealNumber] = [query.get('deck'), query.get('deal')];
  const knownDeal = deck ? { deck } : dealNumber ? { dealNumber: Number(dealNumber) } : undefined;

  let rules = $state.raw(linkedRules.ok ? linkedRules.value : getRuleSet('pyramid'));
  let timeLimitS = $state(DEFAULT_TIME_LIMIT_S);
  let seats = $state(2);
  let hostPlays = $state(true);
  let isAnyDeal = $state(false);

  const createAction = new ApiAction(async () => {
    const deal = isAnyDeal ? 'any' : 'winnable';
    const { id } = await me.callApi('POST /races', {
      body: {
        rules: rules.id,
        timeLimitS,
        seats,
        hostPlays,
        private: !racesListed.current,
        deal,
        ...knownDeal,
      },
    });
    navigateTo(`/g/${id}`);
  });
</script>

<Panel title={m.race_newRaceTitle()}>
  {#if knownDeal}
    <p>
      <RichText
        message={deck ? m.race_customDeck : m.race_numberedDeal}
        inputs={{ dealNumber: dealNumber ?? '' }}
      />
    </p>
  {/if}
  <RoundFields bind:rules bind:timeLimitS bind:seats />
  <ListingSwitch bind:isListed={racesListed.current} />
  <details>
    <summary>{m.race_moreOptions()}</summary>
    <div class="stack">
      <Switch label={m.room_hostPlays()} hint={m.room_hostPlaysHint()} bind:checked={hostPlays} />
      {#if !knownDeal}
        <Switch label={m.room_anyDeal()} hint={m.room_anyDealHint()} bind:checked={isAnyDeal} />
      {/if}
    </div>
  </details>
  <Button variant="primary" icon={Swords} busy={createAction.busy} onclick={createAction.run}>
    {m.race_create()}
  </Button>
</Panel>

<style>
  summary {
    padding-block: var(--space-1);
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 700;
    cursor: pointer;
  }
  .stack {
    margin-top: var(--space-3);
  }
</style>
