<!-- Stands for a technology tile of one colour. -->
<script lang="ts">
  import type { Colour } from "../api/types";
  import Icon from "../ui/Icon.svelte";

  const { colour }: { colour: Colour } = $props();
</script>

<span class="painted {colour}"><Icon id={colour} /></span>

<style>
  span {
    --s: 0.62em;
    display: grid;
    place-items: center;
    width: 1.3em;
    height: 1.3em;
    border: 0.15em solid var(--c);
    border-radius: 0.3em;
    color: var(--c);
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }
</style>
