<!-- @component The rules, time limit and number of seats of a room's rounds. -->
<script lang="ts">
  import { MAX_SEATS } from '@pyramid/core/limits';
  import type { RuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import RulesPicker from '../rules-picker/RulesPicker.svelte';

  interface Props {
    rules: RuleSet;
    timeLimitS: number;
    seats: number;
  }

  let { rules = $bindable(), timeLimitS = $bindable(), seats = $bindable() }: Props = $props();

  const TIME_LIMIT_OPTIONS = [2, 5, 10, 20].map((minutes) => ({
    value: minutes * 60,
    label: m.common_minutes({ minutes }),
  }));
  const SEAT_OPTIONS = Array.from({ length: MAX_SEATS - 1 }, (_, index) => ({
    value: index + 2,
    label: String(index + 2),
  }));
</script>

<RulesPicker bind:rules />
<Segmented label={m.room_timeLimit()} options={TIME_LIMIT_OPTIONS} bind:value={timeLimitS} />
<Segmented label={m.room_players()} options={SEAT_OPTIONS} bind:value={seats} />
