<!--
  A message with marked text in it. `{ TAG("b", "…") }` in a catalogue is drawn by the snippet of
  that name, or else as the element of that name.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { parts } from "./language.svelte";
  import type { Message } from "./messages";

  const { message, tags = {} }: { message: Message; tags?: Record<string, Snippet<[string]>> } =
    $props();

  const ELEMENTS = ["b", "i", "kbd", "code", "bdi"];
</script>

{#each parts(message) as { text, tag = "" }, n (n)}
  {#if tag in tags}{@render tags[tag](text)}
  {:else if ELEMENTS.includes(tag)}<svelte:element this={tag}>{text}</svelte:element>
  {:else}{text}{/if}
{/each}
