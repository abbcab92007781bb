<!--
@component Renders a message that contains tags. `<b>` and `<code>` are built in. Any other tag needs a snippet
of the same name, which receives the tag's text.
-->
<script lang="ts" generics="Inputs extends object">
  import type { Snippet } from 'svelte';
  import { formatRichText } from './rich-text.ts';

  type Props = {
    message: (inputs: Inputs) => string;
    inputs?: NoInfer<Inputs>;
    [tag: string]: unknown;
  } & (Partial<Inputs> extends Inputs ? object : { inputs: NoInfer<Inputs> });

  let { message, inputs, ...snippets }: Props = $props();

  const getSnippet = (tag: string) => (snippets as Record<string, Snippet<[text: string]> | undefined>)[tag];
</script>

{#each formatRichText(message, inputs) as { tag, text }, index (index)}
  {#if tag === 'b'}<b>{text}</b>{:else if tag === 'code'}<code>{text}</code>{:else if tag}{@render getSnippet(
      tag,
    )?.(text)}{:else}{text}{/if}
{/each}
