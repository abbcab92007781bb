<script lang="ts">
  import { m } from '@pyramid/messages';
  import LinkOrigin from '../../lib/api/LinkOrigin.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import QrCode from '../../lib/ui/QrCode.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';

  let { roomId, code }: { roomId: string; code: string } = $props();
</script>

<Panel title={m.room_inviteTitle()}>
  <LinkOrigin>
    {#snippet children(origin: string)}
      {const url = $derived(`${origin}/r/${roomId}`)}
      <ShareLink {url} label={m.room_inviteLink()} />
      <div class="codes">
        <QrCode text={url} label={m.room_inviteQrCode()} />
        <div>
          <p class="eyebrow">{m.room_inviteCode()}</p>
          <p class="code" translate="no" data-testid="invite-code">{code.slice(0, 3)} {code.slice(3)}</p>
          <small class="muted">{m.room_inviteCodeAddress({ address: `${new URL(origin).host}/race` })}</small>
        </div>
      </div>
    {/snippet}
  </LinkOrigin>
</Panel>

<style>
  .codes {
    display: grid;
    grid-template-columns: clamp(112px, 30vw, 9rem) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }
  .code {
    color: var(--accent);
    font-size: clamp(22px, 7vw, 2.25rem);
    font-weight: 800;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }
</style>
