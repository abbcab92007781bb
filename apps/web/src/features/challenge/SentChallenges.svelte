<!-- @component The viewer's challenges, with their attempt counts. It renders nothing if there is none. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { formatDate } from '../../lib/i18n/dates.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { formatScoreToBeat } from '../../domain/challenge-link/labels.ts';
  import { getQueryParam, setQueryParam } from '../../lib/router/router.svelte.ts';

  const INITIAL_VISIBLE_COUNT = 4;

  const challengesQuery = new ApiQuery(() => buildRequest('GET /me/challenges'));
  const challenges = $derived(challengesQuery.data?.challenges ?? []);
  const visibleCount = $derived(getQueryParam('challenges') === 'all' ? Infinity : INITIAL_VISIBLE_COUNT);
</script>

{#if challenges.length > 0}
  <Panel title={m.challenge_sentTitle()}>
    <ul>
      {#each challenges.slice(0, visibleCount) as challenge (challenge.id)}
        {const { id, rules, createdAt, taken, beaten } = $derived(challenge)}
        <li>
          <a href="/c/{id}">
            <p>
              <b>
                {m.challenge_sentSummary({
                  rules: formatRuleSetName(getRuleSet(rules)),
                  score: formatScoreToBeat(challenge),
                })}
              </b>
              <small class="muted">
                {formatDate(createdAt)} ·
                {taken === 0 ? m.challenge_sentNotTaken() : m.challenge_sentTaken({ taken, beaten })}
              </small>
            </p>
            <ChevronRight size={20} />
          </a>
        </li>
      {/each}
    </ul>
    {#if challenges.length > visibleCount}
      <Button variant="quiet" onclick={() => setQueryParam('challenges', 'all')}>
        {m.challenge_showAll({ count: challenges.length })}
      </Button>
    {/if}
  </Panel>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--accent-tint);
  }
  p {
    display: grid;
    flex: 1;
  }
  small {
    font-size: var(--text-sm);
  }
</style>
