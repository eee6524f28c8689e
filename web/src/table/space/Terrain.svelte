<!-- What is printed on a hex that has no Mission, and the Black Angel above it. -->
<script lang="ts">
  import type { Hex } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    hex: Pick<Hex, "terrain" | "ravagers" | "comet" | "angel">;
    /** The symbol of its picture. */
    scenery: string;
    upward: boolean;
    /** Comets matter only to Hal. */
    comets: boolean;
    /** Makes room for a badge below the picture. */
    raised?: boolean;
  }
  const { hex, scenery, upward, comets, raised = false }: Props = $props();

  const species = $derived(hex.terrain !== "asteroids" && hex.terrain !== "spes");
</script>

<div class={["terrain", { upward, raised }]}>
  {#if hex.terrain === "spes"}
    <span class="world"><Icon id="spes" /></span>
    {#if !hex.angel}<b class="tag">{t("space-spes")}</b>{/if}
  {/if}
  {#if hex.angel}
    <span class="picture angel" data-spot="angel"><Icon id="angel" /></span>
    {#if species}<span class="under {hex.terrain}"><Icon id={hex.terrain} /></span>{/if}
  {:else if hex.terrain !== "spes"}
    <span class="picture"><Icon id={scenery} /></span>
  {/if}
  {#if hex.ravagers}
    <span class={["raiders", { three: hex.ravagers > 2 }]}>
      {#each { length: hex.ravagers }, n (n)}<span><Icon id="ravager" /></span>{/each}
    </span>
  {/if}
  {#if hex.comet && comets}<span class="comet"><Icon id="comet" /></span>{/if}
</div>

<style>
  .terrain {
    position: absolute;
    top: 50%;
    left: 50%;
  }
  .terrain > * {
    position: absolute;
    translate: -50% -50%;
  }
  .picture {
    --s: 80px;
    top: 2px;
  }
  .raised .picture {
    --s: 62px;
    top: -15px;
  }
  .angel {
    --s: 87px;
    top: 0;
    border-radius: 50%;
    background: radial-gradient(closest-side, #fff, #7fc4ffbf 60%, #2447f000);
  }
  .upward .angel {
    rotate: -90deg;
  }
  .world {
    --s: 86px;
    border-radius: 50%;
    box-shadow: 0 0 24px 6px #5ff0e6aa;
  }
  .tag {
    top: -36px;
    font-family: var(--display);
    letter-spacing: 0.14em;
  }
  .under {
    --s: 10px;
    top: -22px;
    left: 32px;
    padding: 3px;
    border-radius: 4px;
    color: var(--c);
    background: var(--ink);
  }
  .upward .under {
    top: -28px;
    left: -24px;
  }
  .raiders {
    --s: 21px;
    top: -33px;
    display: flex;
  }
  .raiders span {
    margin: 0 -2px;
    padding: 3px;
    border-radius: 50%;
    background: #24040f;
    box-shadow:
      0 0 0 1px #ff4757aa,
      0 0 8px #ff204099;
  }
  .three span {
    margin: 0 -5px;
  }
  .upward .raiders {
    top: -25px;
    left: 21px;
  }
  .upward .three {
    top: -28px;
    left: 0;
  }
  .comet {
    --s: 22px;
    top: -21px;
    left: -32px;
  }
  .upward .comet {
    top: -4px;
    left: -43px;
  }
</style>
