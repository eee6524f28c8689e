<!-- A strip's two sides, which are painted hex by hex. -->
<script lang="ts">
  import { COLOURS, type PrintedHex } from "../../api/types";
  import { WORLDS } from "../../art/worlds";
  import StripSide from "../../gallery/StripSide.svelte";
  import { t } from "../../language/language.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";

  const { face, palette }: { face: FaceInHand<FormOf<"strip">>; palette: Palette } = $props();

  const TERRAINS: PrintedHex["terrain"][] = [...COLOURS, "asteroids"];
  const SIDES = ["front", "back"] as const;

  let brush = $state<PrintedHex["terrain"] | "ravager" | "comet">(TERRAINS[0]);

  function paint(side: (typeof SIDES)[number], lane: number) {
    const key = `${side} ${lane}`;
    face.change((form) => {
      const hex = form[side][lane];
      if (face.isFaint(key)) [hex.ravagers, hex.comet] = [0, false];
      if (brush === "comet") hex.comet = !hex.comet;
      else if (brush === "ravager")
        hex.ravagers = (hex.ravagers + 1) % (palette.limits.ravager_icons + 1);
      else hex.terrain = brush;
    }, key);
  }
</script>

{#snippet key(kind: typeof brush, name: string, icon: string)}
  <Key label={name} caption={name} worded chosen={brush === kind} press={() => (brush = kind)}>
    <Icon id={icon} size={34} />
  </Key>
{/snippet}

<Keys title={t("editor-brush")} columns={6}>
  {#each TERRAINS as terrain (terrain)}
    {@render key(terrain, t("gallery-terrain", { terrain }), WORLDS[terrain][0])}
  {/each}
  {@render key("ravager", t("editor-brush-ravager"), "ravager")}
  {@render key("comet", t("gallery-comet"), "comet")}
</Keys>
<div class="sides">
  {#each SIDES as side (side)}
    <StripSide
      name={side === "front" ? t("gallery-strip-front") : t("gallery-strip-back")}
      hexes={face.form[side]}
      painting={{
        isFaint: (lane) => face.isFaint(`${side} ${lane}`),
        paint: (lane) => paint(side, lane),
      }}
    />
  {/each}
</div>
<p class="remark">{t("editor-brush-note")} {t("gallery-strips-note")}</p>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: 4px 20px;
  }
</style>
