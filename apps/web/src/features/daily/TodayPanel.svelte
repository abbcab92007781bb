<!-- @component The state of the viewer's run of today's deal, with a button to start, continue or view it. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import type { DailyStatus, DailyVariant } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { ServerClock } from '../../lib/time/server-clock.ts';
  import { getReactiveNow } from '../../lib/time/reactive-now.ts';
  import PushOffer from '../../domain/push/PushOffer.svelte';
  import Badge from '../../lib/ui/Badge.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { formatDay, formatLocalTime, formatWait } from '../../lib/i18n/dates.ts';
  import RichText from '../../lib/i18n/RichText.svelte';
  import { createDailyStartAction } from './start-action.ts';

  let { variant, status, onnewday }: { variant: DailyVariant; status: DailyStatus; onnewday: () => unknown } =
    $props();

  const run = $derived(status.runs.find((entry) => entry.variant === variant));
  const clock = $derived(new ServerClock(status.now));
  const remainingMs = $derived(status.nextDayAt - getReactiveNow(clock));
  const isDayOver = $derived(remainingMs <= 0);

  $effect(() => {
    if (isDayOver) onnewday();
  });

  const startAction = createDailyStartAction();
</script>

<Panel title={formatDay(status.day, { weekday: 'long', month: 'long' })}>
  {#snippet aside()}
    {#if status.streak > 0}<Badge tone="gold" icon={Flame}>
        {m.daily_streak({ count: status.streak })}
      </Badge>{/if}
  {/snippet}

  {#if !run}
    <p>
      <RichText message={m.daily_introduction} />
    </p>
    <Button variant="primary" icon={Play} busy={startAction.busy} onclick={() => startAction.run(variant)}>
      {m.daily_start()}
    </Button>
  {:else if run.fewestLeft === null}
    <p>
      {run.day === status.day ? m.daily_todayRunOpen() : m.daily_yesterdayRunOpen()}
    </p>
    <Button variant="primary" icon={Play} href="/g/{run.gameId}">{m.daily_continue()}</Button>
  {:else}
    <p>
      {run.fewestLeft === 0 ? m.daily_cleared() : m.daily_finished({ count: run.fewestLeft })}
      {#if run.struck}{m.daily_struck()}{/if}
    </p>
    <div class="row">
      <Button href="/g/{run.gameId}">{m.daily_ownResult()}</Button>
      <Button href="/play/{variant}">{m.daily_playSolo()}</Button>
    </div>
  {/if}
  <small class="muted">
    {m.daily_nextDeal({ time: formatLocalTime(status.nextDayAt), duration: formatWait(remainingMs) })}
  </small>
</Panel>

{#if run?.fewestLeft === 0 && status.streak > 1}
  <PushOffer reason={m.push_reminderOffer()} reminderHour={new Date().getHours()} />
{/if}

<style>
  .row > :global(*) {
    flex: 1;
  }
  small {
    margin-top: calc(-1 * var(--space-2));
    text-align: center;
  }
</style>
