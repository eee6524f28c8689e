<!-- A technology tile of size --t, or the space for one. -->
<script lang="ts">
  import type { Option, Tile } from "../api/types";
  import { t } from "../language/language.svelte";
  import Fit from "../ui/Fit.svelte";
  import Icon from "../ui/Icon.svelte";
  import BoostFace from "./BoostFace.svelte";
  import Glyph from "./Glyph.svelte";
  import Label from "./Label.svelte";
  import OptionFace from "./OptionFace.svelte";
  import Vp from "./Vp.svelte";

  const {
    tile,
    boostUp = false,
    debris = false,
  }: { tile: Tile | null; boostUp?: boolean; debris?: boolean } = $props();

  /**
   * Returns what goes in each part of the face. Two gains are larger in two corners than in a line.
   */
  function parts(options: Option[]): Option[] {
    const [{ cost, gain }] = options;
    if (options.length > 1 || cost.length || gain.length !== 2) return options;
    return gain.map((word) => ({ cost, gain: [word] }));
  }
</script>

{#if !tile}
  <span class="tile empty"></span>
{:else if tile.counts}
  <span class="tile advanced painted">
    <span class="frame"><Icon id="advanced-frame" /></span>
    <span class="end-scoring"><Vp n={tile.rate ?? 0} /><Glyph word={tile.counts} /></span>
    <b><Label text={t("face-each")} /></b>
  </span>
{:else if tile.colour && tile.effect}
  {const boost = $derived(boostUp && tile.boost)}
  {const options = $derived(parts(tile.effect.options))}
  <span class={["tile standard painted", tile.colour, { boost }]}>
    <span class="tab"><Icon id={tile.colour} /></span>
    {#if boost}
      <span class="flash"><Icon id="boost" /></span>
      <span class="boost-face"><BoostFace {boost} /></span>
    {:else}
      <span class={["options", `of-${options.length}`, { both: tile.effect.options.length === 1 }]}>
        {#each options as option, n (n)}
          <span class="option">
            <Fit align={options.length !== 2 ? "center" : n ? "end" : "start"}>
              <OptionFace {option} />
            </Fit>
          </span>
        {/each}
      </span>
    {/if}
    {#if debris}<span class="cube"><Icon id="debris" /></span>{/if}
  </span>
{/if}

<style>
  .tile {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 0.15em;
    font-size: var(--t);
    color: var(--text);
  }
  .empty {
    border: 1.5px dashed #5a64a8;
    background: #05061880;
  }
  .standard {
    border: 0.055em solid var(--c);
    background: radial-gradient(circle at 50% 60%, var(--ink) 30%, var(--deep));
    box-shadow:
      0 2px 0 var(--lo),
      0 4px 6px #000a;
  }
  .boost {
    background: linear-gradient(160deg, #8a1fa0, #31187c 60%, #14357e);
  }
  .tab {
    --s: 0.17em;
    position: absolute;
    top: -0.055em;
    right: -0.055em;
    padding: 0.07em 0.07em 0.055em 0.06em;
    border-radius: 0 0.15em 0 0.13em;
    color: var(--ink);
    background: var(--c);
  }
  .flash {
    --s: 0.17em;
    position: absolute;
    top: 0.04em;
    left: 0.05em;
    color: var(--gold);
  }
  .boost-face {
    position: absolute;
    inset: auto 0 0.04em;
  }
  .cube {
    --s: 0.28em;
    position: absolute;
    bottom: -0.12em;
    left: -0.12em;
    padding: 0.04em;
    border-radius: 50%;
    background: #ffe1e4;
    box-shadow: 0 0 0 2px var(--ink);
  }

  .options {
    --s: calc(var(--t) * 0.4);
    position: absolute;
    inset: 0.025em;
    display: grid;
  }
  .of-1 {
    --s: calc(var(--t) * 0.54);
    padding-top: 0.1em;
  }
  .of-2 {
    grid-template-rows: 1fr 1fr;
  }
  .of-2 .option:first-child {
    margin-right: 0.2em;
  }
  .of-2 .option:last-child {
    margin-left: 0.16em;
  }
  .of-2::before {
    content: "";
    position: absolute;
    top: 50%;
    left: 14%;
    width: 72%;
    border-top: 1.5px solid #fffc;
    rotate: -24deg;
  }
  .of-2.both::before {
    content: "+";
    inset: 0;
    display: grid;
    place-content: center;
    width: auto;
    padding-bottom: 0.1em;
    border: 0;
    font: 700 0.3em/1 var(--body);
    rotate: none;
  }

  .of-3,
  .of-4 {
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 1px;
    padding-top: 0.16em;
  }
  .of-3 .option,
  .of-4 .option {
    box-shadow: 0 0 0 0.5px #fff6;
  }
  .of-3 .option:last-child {
    grid-column: span 2;
  }

  .frame {
    --s: 1.04em;
    position: absolute;
    inset: -0.02em;
  }
  .end-scoring {
    --s: calc(var(--t) * 0.38);
    position: absolute;
    inset: 0.19em 0 auto;
    display: flex;
    justify-content: center;
  }
  b {
    position: absolute;
    inset: auto 18% 22%;
    display: flex;
    justify-content: center;
    font: 700 0.2em/1 var(--body);
  }
</style>
