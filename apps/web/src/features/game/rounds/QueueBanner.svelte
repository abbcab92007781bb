<script lang="ts">
  import { m } from '@pyramid/messages';
  import Banner from '../../../domain/board/Banner.svelte';
  import Button from '../../../lib/ui/Button.svelte';
  import type { SeatQueue } from './seat-queue.svelte.ts';

  let { queue }: { queue: SeatQueue } = $props();

  const isQueued = $derived(queue.state === 'queued');
</script>

<Banner
  title={isQueued ? m.game_queuedTitle() : m.game_queueOpenTitle()}
  detail={isQueued ? m.game_queuedDetail() : m.game_queueOpenDetail()}
>
  <Button
    variant={isQueued ? 'secondary' : 'primary'}
    busy={queue.setQueuedAction.busy}
    onclick={() => queue.setQueuedAction.run(!isQueued)}
  >
    {isQueued ? m.game_leaveQueue() : m.game_joinQueue()}
  </Button>
</Banner>
