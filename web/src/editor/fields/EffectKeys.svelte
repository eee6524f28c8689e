<!-- The icons from which an effect is built. -->
<script lang="ts">
  import { t, text } from "../../language/language.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import MissionMark from "../../pieces/MissionMark.svelte";
  import Vp from "../../pieces/Vp.svelte";
  import type { Side } from "../choices";
  import type { Palette, Part } from "../forms";
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";

  const { palette, onadd }: { palette: Palette; onadd: (side: Side, part: Part) => void } =
    $props();

  /** Larger amounts are rare, and are stepped up to. */
  const VP_KEYS = 12;

  const goods = $derived(palette.gains.filter(({ part }) => !part.icon.startsWith("vp")));
  const counted = $derived(palette.gains.filter(({ part }) => part.icon.startsWith("vp-per")));
</script>

{#snippet keys(side: Side, offered: Palette["gains"])}
  {#each offered as { part, text: name } (part.icon)}
    <Key
      label={t("editor-part", { side, part: name })}
      caption={t("editor-icon", { icon: part.icon })}
      press={() => onadd(side, part)}
    >
      <Glyph word={{ icon: part.icon }} />
    </Key>
  {/each}
{/snippet}

<div class="palette" role="group" aria-label={t("editor-icons")}>
  <Keys title={t("editor-pay")} columns={6} beside>{@render keys("cost", palette.costs)}</Keys>
  <Keys title={t("editor-gain")} columns={6} beside>{@render keys("gain", goods)}</Keys>
  <div class="vp">
    <Keys title={t("editor-vp")} columns={6} beside>
      {#each { length: VP_KEYS }, index (index)}
        {const n = index + 1}
        <Key label={t("n-vp", { n })} press={() => onadd("gain", { icon: "vp", n })}>
          <Vp {n} />
        </Key>
      {/each}
    </Keys>
  </div>
  <Keys title={t("editor-vp-per")} columns={6} beside>
    {#each counted as { part, text: name }, n (n)}
      {const where = $derived(part.icon === "vp-per-space" ? "space" : "ejected")}
      <Key
        label={text(name)}
        caption={t("editor-icon", { icon: part.icon })}
        press={() => onadd("gain", part)}
      >
        <MissionMark {where} colour={part.colour} />
      </Key>
    {/each}
  </Keys>
</div>

<style>
  .palette {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }
  @media (width >= 1000px) {
    .vp :global(.keys > div) {
      grid-template-columns: repeat(12, minmax(0, 1fr));
    }
  }
</style>
