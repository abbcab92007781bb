<script lang="ts">
  import RichText from '../RichText.svelte';

  let { name }: { name: string } = $props();

  const formatInvitation = (inputs: { name: string }) =>
    `<b>${inputs.name}</b> and <guest/> sent <link>a link</link>.`;
</script>

<p>
  <RichText message={formatInvitation} inputs={{ name }}>
    {#snippet guest()}<i>Ben</i>{/snippet}
    {#snippet link(text: string)}<a href="/race">{text}</a>{/snippet}
  </RichText>
</p>
