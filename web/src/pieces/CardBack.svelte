<!-- A small card that shows only its colour. -->
<script lang="ts">
  import type { CardColour } from "../api/types";
  import Icon from "../ui/Icon.svelte";

  const { colour }: { colour: CardColour } = $props();
</script>

<span class="back painted {colour}"><span><Icon id={colour} /></span></span>

<style>
  .back {
    display: grid;
    place-items: center;
    flex: none;
    width: 0.75em;
    height: 1em;
    border-radius: 0.15em;
    font-size: var(--s, 20px);
    color: var(--ink);
    background: linear-gradient(var(--hi), var(--c) 60%);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .back span {
    --s: 0.5em;
  }
  .ravager {
    background: var(--deep);
    box-shadow: inset 0 0 0 1px var(--c);
  }
  .ravager span {
    --s: 0.68em;
  }
</style>
