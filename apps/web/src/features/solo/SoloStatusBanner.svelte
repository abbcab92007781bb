<!-- @component Shows a banner if the game is stuck or `hintController` reports it as lost, and otherwise any lesson step. -->
<script lang="ts">
  import { canUndo } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import StuckBanner from '../../domain/board/StuckBanner.svelte';
  import ChallengeButton from '../../domain/challenge-link/ChallengeButton.svelte';
  import { buildSoloChallengeSource } from '../../domain/challenge-link/source.ts';
  import LessonBanner from '../../domain/lesson/LessonBanner.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import type { HintController } from './hint-controller.svelte.ts';
  import type { LessonController } from './lesson-controller.svelte.ts';
  import NoWinBanner from './NoWinBanner.svelte';
  import ReviewButton from './ReviewButton.svelte';
  import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';

  interface Props {
    game: SoloGame;
    hintController: HintController;
    onundo: () => unknown;
    ondeal: () => unknown;
    lessonPosition: LessonController['position'];
    oncloselesson: () => void;
  }

  let { game, hintController, onundo, ondeal, lessonPosition, oncloselesson }: Props = $props();
</script>

{#if game.status === 'stuck' && !hintController.isLossReportedByHint}
  <StuckBanner rules={game.record.rules}>
    <Button variant="primary" disabled={!canUndo(game.run)} onclick={onundo}>{m.solo_undo()}</Button>
    <ReviewButton {game} />
    {const source = $derived(buildSoloChallengeSource(game.record))}
    {#if source}<ChallengeButton {source} compact />{/if}
  </StuckBanner>
{:else if hintController.isLost}
  <NoWinBanner {hintController} {ondeal} />
{:else if lessonPosition}
  <LessonBanner {...lessonPosition} doneLabel={m.lesson_done()} onclose={oncloselesson} />
{/if}
