<!-- The back of a card, which shows only its colour. A `large` one has room for a face. -->
<script lang="ts">
  import type { CardColour } from "../api/types";
  import Icon from "../ui/Icon.svelte";

  const { colour, large = false }: { colour: CardColour; large?: boolean } = $props();
</script>

<span class={["back painted", colour, { large }]}>
  {#if !large || colour !== "ravager"}<span><Icon id={colour} /></span>{/if}
  {#if large}<span class="portrait"><Icon id="face-{colour}" /></span>{/if}
</span>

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
  .large span {
    --s: 0.18em;
  }
  .large .portrait {
    --s: 0.68em;
    align-self: end;
    margin-bottom: 1px;
  }
  .large.ravager .portrait {
    align-self: center;
  }
</style>
