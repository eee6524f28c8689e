<!-- One of Hal's cards, with its halves on either side of his mask. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Hal } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import HalHalf from "./HalHalf.svelte";

  interface Props {
    card: Hal["card"];
    /** The half that he used. */
    half?: Hal["half"];
    /** Stands in for a card, before he has turned one. */
    children?: Snippet;
  }
  const { card, half, children }: Props = $props();
</script>

<div class="hal painted">
  {#if card}
    <HalHalf letter="a" half={card.a} used={half === "a"} />
    <span class="mask"><Icon id="face-hal" /></span>
    <HalHalf letter="b" half={card.b} used={half === "b"} />
  {:else}
    {@render children?.()}
  {/if}
</div>

<style>
  .mask {
    --s: 100%;
    flex: none;
    align-self: center;
    width: min(11%, 56px);
    aspect-ratio: 1;
  }
  div {
    display: flex;
    gap: 3px;
    min-height: var(--tall, 72px);
    padding: 3px;
    border-radius: 9px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--p) 40%, #0000);
  }
</style>
