<!-- The picture for a word that has an icon. On a face, a count above one sits on the icon. -->
<script lang="ts">
  import type { Picture } from "../api/types";
  import { t } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import CardBack from "./CardBack.svelte";
  import Die from "./Die.svelte";
  import MissionMark from "./MissionMark.svelte";
  import Vp from "./Vp.svelte";

  const { word, prose = false }: { word: Picture; prose?: boolean } = $props();
  const { icon, n, colour } = $derived(word);
</script>

<span class="glyph">
  {#if icon === "vp" && n !== undefined}
    <Vp {n} />
  {:else if icon === "vp-per-space" || icon === "vp-per-ejected"}
    <Vp n={n ?? 1} /><b class="per">{t("face-per")}</b>
    <MissionMark where={icon === "vp-per-space" ? "space" : "ejected"} {colour} />
  {:else if icon === "die"}
    {#if colour}<Die {colour} value={n} />{:else}<Icon id="activation" />{/if}
  {:else if icon}
    {#if prose && n !== undefined && icon !== "ship-move"}
      <b class="before">{n}</b>
    {:else if n !== undefined && (n !== 1 || icon === "ship-move")}
      <b class={["times", { range: icon === "ship-move" }]}>{n}</b>
    {/if}
    {#if icon === "space-mission" || icon === "ejected-mission"}
      <MissionMark where={icon === "space-mission" ? "space" : "ejected"} {colour} />
    {:else if icon === "mission" && colour}
      <CardBack {colour} />
    {:else}
      <Icon id={icon === "vp" ? "vp-star" : icon} />
      {#if colour}<span class="tint {colour}"><Icon id={colour} /></span>{/if}
    {/if}
  {/if}
</span>

<style>
  .glyph {
    --d: var(--s, 20px);
    position: relative;
    display: flex;
    align-items: center;
    flex: none;
  }
  .per {
    margin: 0 0.14em;
    font: 700 calc(var(--s, 20px) / 2) / 1 var(--body);
  }
  .before {
    margin-right: 2px;
  }
  .times {
    padding-top: 0.13em;
    font: 700 calc(var(--s, 20px) * 0.72) / 1 var(--display);
    color: var(--text);
  }
  .range {
    order: 1;
    align-self: start;
    margin: -0.12em 0 0 -0.24em;
    color: #7fe9ff;
  }
  .tint {
    position: absolute;
    top: -8%;
    right: -8%;
    padding: 1px;
    border-radius: 30%;
    font-size: var(--s, 20px);
    color: var(--c);
    background: var(--ink);
  }
  .tint > :global(svg) {
    --s: 0.42em;
  }
</style>
