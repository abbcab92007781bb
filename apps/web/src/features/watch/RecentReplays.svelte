<!-- @component Links to the replays of the most recently finished races. It renders nothing if there is none. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import RacerName from '../../domain/racers/RacerName.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { formatAgo } from '../../lib/i18n/dates.ts';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { maxCount, title }: { maxCount: number; title?: string } = $props();

  const REFETCH_INTERVAL_MS = 10_000;

  const replaysQuery = new ApiQuery(() => buildRequest('GET /replays'), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });

  function getOutcomeMessage(runCount: number, isTie: boolean): (inputs: { count: number }) => string {
    if (runCount > 2) return isTie ? m.watch_roomTie : m.watch_roomWin;
    return isTie ? m.watch_duelTie : m.watch_duelWin;
  }
</script>

{#if replaysQuery.data?.games.length}
  {const { games, now } = $derived(replaysQuery.data)}
  {#if title}<h2>{title}</h2>{/if}
  <ul>
    {#each games.slice(0, maxCount) as { id, rules, endedAt, durationMs, runs } (id)}
      {const [firstRun, secondRun] = $derived(runs)}
      <li>
        <a href="/g/{id}/replay">
          <Play size={20} />
          <p>
            <span class="names">
              <RichText
                message={getOutcomeMessage(runs.length, secondRun?.place === 1)}
                inputs={{ count: runs.length - 1 }}
              >
                {#snippet first()}{#if firstRun}<b><RacerName racer={firstRun} /></b>{/if}{/snippet}
                {#snippet muted(text: string)}<span class="muted">{text}</span>{/snippet}
                {#snippet second()}{#if secondRun}<RacerName racer={secondRun} />{/if}{/snippet}
              </RichText>
            </span>
            <small class="muted">
              {formatRuleSetName(getRuleSet(rules))} · {formatDuration(durationMs)} · {formatAgo(
                now - endedAt,
              )}
            </small>
          </p>
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-2) var(--space-4);
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  p {
    min-width: 0;
    color: var(--text);
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.35em;
  }
  b {
    display: flex;
    max-width: 100%;
  }
</style>
