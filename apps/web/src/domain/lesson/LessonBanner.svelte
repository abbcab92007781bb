<!-- @component Shows a lesson step, and stores the lesson as finished or skipped. -->
<script lang="ts">
  import type { Board } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import Banner from '../board/Banner.svelte';
  import { markCoveringMatchLearned } from './covering-match-tip.ts';
  import { markLessonFinished, skipAllLessons } from './progress.ts';
  import { getMoveTopic, type LessonStep } from './steps.ts';

  interface Props {
    board: Board;
    step: LessonStep;
    /** The label of the last step's button. */
    doneLabel: string;
    onclose: () => void;
  }

  let { board, step, doneLabel, onclose }: Props = $props();

  function closeLesson() {
    if (step.move) skipAllLessons();
    onclose();
  }

  // The last step stays visible until dismissed, because removing the banner would shift the board during play.
  $effect(() => {
    if (!step.move) markLessonFinished(board.rules.variant);
    else if (getMoveTopic(board, step.move) === 'cover') markCoveringMatchLearned();
  });
</script>

<Banner title={step.title} detail={step.detail}>
  <Button variant={step.move ? 'secondary' : 'primary'} onclick={closeLesson}>
    {step.move ? m.lesson_skip() : doneLabel}
  </Button>
</Banner>
