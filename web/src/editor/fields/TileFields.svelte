<script lang="ts">
  import { t, text } from "../../language/language.svelte";
  import BoostFace from "../../pieces/BoostFace.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Effects from "./Effects.svelte";
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";

  const { face, palette }: { face: FaceInHand<FormOf<"tile">>; palette: Palette } = $props();
</script>

<Effects {face} {palette} rows={[{ key: "effect", title: t("editor-effect") }]} />
<div class="boosts">
  <Keys title={t("gallery-boost-side")} columns={3}>
    {#each Object.entries(palette.boosts) as [phrase, boost] (phrase)}
      <Key
        label={text(boost.text)}
        chosen={phrase === face.form.boost}
        press={() => face.change((form) => (form.boost = phrase))}
      >
        <span class="boost"><BoostFace {boost} /></span>
      </Key>
    {/each}
  </Keys>
</div>

<style>
  .boost {
    --t: 66px;
    font-size: var(--t);
  }
  @media (width >= 700px) {
    .boosts :global(.keys > div) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
    /* The actions get a line to themselves. */
    .boosts :global(.key:nth-last-child(6)) {
      grid-column-start: 1;
    }
  }
</style>
