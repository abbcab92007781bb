<!-- @component It is part of the first load, so it uses neither `Page` nor `Notice`. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import Button from '../lib/ui/Button.svelte';
</script>

<main>
  <div class="stack" role="alert">
    <h1>{m.app_loadFailedTitle()}</h1>
    <p class="muted">{m.app_loadFailedDetail()}</p>
    <Button variant="primary" onclick={() => location.reload()}>{m.common_tryAgain()}</Button>
    <Button href="/">{m.common_goHome()}</Button>
  </div>
</main>

<style>
  main {
    max-width: 26rem;
    margin: 25vh auto 0;
    padding: var(--space-4);
    text-align: center;
  }
</style>
