<!-- @component Renders `children`, or an error with a link to solo play while the server is unreachable. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import { connection } from './connection.svelte.ts';
  import LoadError from '../../lib/api/LoadError.svelte';

  let { errorTitle, children }: { errorTitle: string; children: Snippet } = $props();
</script>

{#if connection.status === 'lost'}
  <LoadError title={errorTitle} detail={m.session_serverUnreachable()} onretry={connection.reconnect} />
{:else}
  {@render children()}
{/if}
