<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { RaceView, RoomView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import ConfirmDialog from '../../../lib/api/ConfirmDialog.svelte';
  import Badge from '../../../lib/ui/Badge.svelte';
  import Button from '../../../lib/ui/Button.svelte';
  import { formatRacerName } from '../../../domain/racers/names.ts';
  import RacerName from '../../../domain/racers/RacerName.svelte';
  import type { Racer } from '../../../domain/game-sync/racers.ts';
  import { formatList } from '../../../lib/i18n/format.ts';
  import RichText from '../../../lib/i18n/RichText.svelte';

  type Member = Omit<RoomView['members'][number], 'kind'> & Pick<Racer, 'kind'>;

  interface Props {
    racers: readonly Racer[];
    race: RaceView;
    members: readonly Member[];
    viewerId: string;
    /** Defined only if the viewer is the host. */
    onremove?: (playerId: string) => Promise<unknown>;
  }

  let { racers, race, members, viewerId, onremove }: Props = $props();

  const findMembers = (playerIds: string[]) =>
    playerIds.flatMap((id) => members.find(({ playerId }) => playerId === id) ?? []);

  const hasSeat = (id: string) =>
    race.reserved.includes(id) || racers.some(({ playerId }) => playerId === id);

  const reservedMembers = $derived(findMembers(race.reserved));
  const decliningMembers = $derived(
    findMembers(race.declined.filter((id) => id !== race.hostId && !hasSeat(id))),
  );
  const seatlessHost = $derived(hasSeat(race.hostId) ? undefined : findMembers([race.hostId])[0]);
  const freeSeatCount = $derived(race.seats - racers.length - race.reserved.length);

  let removalCandidateId = $state<string>();
  const removalCandidate = $derived(
    [...racers, ...reservedMembers].find(({ playerId }) => playerId === removalCandidateId),
  );
</script>

{#snippet person(member: Member, headStartS = 0)}
  <span class="person">
    <b><RacerName racer={member} /></b>
    <small class="muted">
      {formatList(
        [
          member.playerId === viewerId && m.game_seatYou(),
          member.playerId === race.hostId && m.game_seatHost(),
          race.round > 1 && m.game_seatWins({ count: member.wins }),
        ].filter((label) => label !== false),
      )}
    </small>
    {#if headStartS > 0}<small class="head-start">{m.racers_headStart({ seconds: headStartS })}</small>{/if}
  </span>
{/snippet}

{#snippet removeButton(member: Member)}
  {#if onremove && member.playerId !== viewerId}
    <Button
      variant="quiet"
      icon={X}
      label={m.game_removePlayer({ name: formatRacerName(member) })}
      onclick={() => (removalCandidateId = member.playerId)}
    />
  {/if}
{/snippet}

<ul aria-label={m.game_seats()} aria-live="polite">
  {#each racers as racer (racer.playerId)}
    <li>
      {@render person(racer, racer.headStartS)}
      {#if racer.ready}
        <Badge tone="good" icon={Check}>{m.game_ready()}</Badge>
      {:else if racer.isDisconnected}
        <Badge tone="bad">{m.game_away()}</Badge>
      {:else}
        <Badge>{m.game_notReady()}</Badge>
      {/if}
      {@render removeButton(racer)}
    </li>
  {/each}
  {#each reservedMembers as member (member.playerId)}
    <li class="free">
      {@render person(member, member.headStartS)}
      <Badge>{m.game_seatReserved()}</Badge>
      {@render removeButton(member)}
    </li>
  {/each}
  {#if freeSeatCount > 0}<li class="free muted">{m.game_freeSeats({ count: freeSeatCount })}</li>{/if}
  {#each decliningMembers as member (member.playerId)}
    <li class="seatless">{@render person(member)}<Badge>{m.game_seatDeclined()}</Badge></li>
  {/each}
  {#if seatlessHost}
    <li class="seatless">
      {@render person(seatlessHost)}
      <Badge tone={race.hostAway ? 'bad' : 'neutral'}>
        {race.hostAway ? m.game_away() : m.game_seatNotPlaying()}
      </Badge>
    </li>
  {/if}
</ul>

{#if removalCandidate && onremove}
  <ConfirmDialog
    title={m.game_removeTitle()}
    action={m.game_remove()}
    onconfirm={() => onremove(removalCandidate.playerId)}
    onclose={() => (removalCandidateId = undefined)}
  >
    <p>
      <RichText message={m.game_removeDetail}>
        {#snippet name()}<b><RacerName racer={removalCandidate} /></b>{/snippet}
      </RichText>
    </p>
  </ConfirmDialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.5rem;
    padding-inline: var(--space-3) var(--space-2);
    border-radius: var(--radius);
    background: var(--page);
  }
  @media (max-width: 19rem) {
    li {
      flex-wrap: wrap;
    }
  }
  .person {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, max-content) max-content;
    align-items: center;
    column-gap: var(--space-2);
    min-width: 0;
    padding-block: var(--space-1);
  }
  b {
    display: flex;
    min-width: 0;
  }
  .head-start {
    grid-column: span 2;
    color: var(--accent);
    font-weight: 700;
  }
  .seatless {
    background: none;
  }
  li > :global(.button) {
    width: 2rem;
    min-height: 2.25rem;
    margin-inline: calc(-1 * var(--space-1));
    color: var(--text-muted);
  }
  small {
    white-space: nowrap;
  }
  .free {
    border: 1px dashed var(--line-strong);
    background: none;
  }
</style>
