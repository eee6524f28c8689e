<!-- A die of size --d. With no value it has not been rolled. -->
<script lang="ts">
  import type { Colour } from "../api/types";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    colour: Colour;
    value?: number;
    /** The colour that a boost lets it count as. */
    counts_as?: Colour;
    damaged?: boolean;
  }
  const { colour, value, counts_as = colour, damaged = false }: Props = $props();
</script>

<span class={["die painted", counts_as, { blank: value === undefined }]}>
  {#if value !== undefined}<b>{value}</b>{/if}
  <span class="mark"><Icon id={counts_as} /></span>
  {#if counts_as !== colour}<span class="was {colour}"><Icon id={colour} /></span>{/if}
  {#if damaged}<span class="cube"><Icon id="debris" /></span>{/if}
</span>

<style>
  .die {
    position: relative;
    display: grid;
    place-items: center;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 22%;
    font-size: var(--d, 30px);
    color: var(--ink);
    background: linear-gradient(150deg, var(--hi), var(--c) 45%);
    box-shadow:
      inset 0 1px 0 #fffa,
      inset 0 -0.1em 0 var(--lo),
      0 2px 4px #000a;
  }
  b {
    margin: 8% 22% 0 0;
    font: 700 0.66em/1 var(--display);
  }
  .mark {
    --s: 0.33em;
    position: absolute;
    top: 8%;
    right: 6%;
  }
  .blank .mark {
    --s: 0.52em;
    position: static;
    margin-top: -0.08em;
  }
  .was {
    --s: 0.24em;
    position: absolute;
    right: -0.06em;
    bottom: -0.06em;
    padding: 0.08em;
    border-radius: 30%;
    color: var(--c);
    background: var(--ink);
  }
  .cube {
    --s: 0.66em;
    position: absolute;
    top: -0.16em;
    right: -0.18em;
  }
</style>
