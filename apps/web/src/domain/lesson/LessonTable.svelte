<!-- @component The guided lesson on the teaching deal. It stores no game, and its step is in the URL. -->
<script lang="ts">
  import type { BoardMove, RuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { getQueryParam, navigateTo, setQueryParam } from '../../lib/router/router.svelte.ts';
  import Stat from '../../lib/ui/Stat.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import Board from '../board/Board.svelte';
  import { getMoveSpots } from '../board/marks.ts';
  import Table from '../board/Table.svelte';
  import LessonBanner from './LessonBanner.svelte';
  import { buildTeachingLine } from './teaching-deal.ts';

  let { rules, returnPath }: { rules: RuleSet; returnPath: string } = $props();

  const positions = $derived(buildTeachingLine(rules));
  const stepIndex = $derived(
    Math.max(
      0,
      positions.findIndex((_, index) => String(index + 1) === getQueryParam('step')),
    ),
  );

  function playMove(move: BoardMove) {
    if (move === positions[stepIndex]?.step.move) setQueryParam('step', String(stepIndex + 2));
    else showToast(positions[stepIndex]?.step.move ? m.lesson_otherMove() : m.lesson_finished());
  }
</script>

{#if positions[stepIndex]}
  {const { board, step } = $derived(positions[stepIndex])}
  <Table {rules} title={m.lesson_title()} subtitle={m.lesson_title()}>
    {#snippet stats()}
      <Stat
        label={m.lesson_step()}
        value={m.lesson_stepOfCount({ step: stepIndex + 1, count: positions.length })}
      />
    {/snippet}

    {#snippet banner()}
      <div>
        <LessonBanner
          {board}
          {step}
          doneLabel={m.lesson_continue()}
          onclose={() => navigateTo(returnPath, { replace: true })}
        />
      </div>
    {/snippet}

    <Board
      {board}
      tutorialSpots={getMoveSpots(board, step.move)}
      showValues
      onmove={playMove}
      onreject={showToast}
    />
  </Table>
{/if}

<style>
  /* Fits the longest step, so that the board does not shift. */
  div {
    display: grid;
    min-height: 5.5rem;
  }
</style>
