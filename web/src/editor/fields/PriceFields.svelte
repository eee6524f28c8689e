<script lang="ts">
  import { t } from "../../language/language.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Numbers from "./Numbers.svelte";
  import Stepper from "./Stepper.svelte";

  const { face, palette }: { face: FaceInHand<FormOf<"prices">>; palette: Palette } = $props();

  const { price, fewest_spaces, most_spaces } = $derived(palette.limits);

  /** A new space costs what the last one does. */
  const resize = (length: number) =>
    face.change((form) => {
      const { display } = form;
      form.display = Array.from({ length }, (_, n) => display[Math.min(n, display.length - 1)]);
    });
</script>

<div class="prices">
  <div class="row">
    <span class="caption">{t("editor-spaces")}</span>
    <Stepper
      label={t("editor-spaces")}
      value={face.form.display.length}
      least={fewest_spaces}
      most={most_spaces}
      onchange={resize}
    />
  </div>
  <p class="remark">{t("editor-spaces-note")}</p>
  {#each face.form.display as value, n (n)}
    <Numbers
      title={t("editor-space", { number: n + 1 })}
      most={price}
      {value}
      beside
      onchoose={(pips) => face.change((form) => (form.display[n] = pips))}
    />
  {/each}
  <Numbers
    title={t("gallery-advanced-row")}
    most={price}
    value={face.form.advanced}
    beside
    onchoose={(pips) => face.change((form) => (form.advanced = pips))}
  />
</div>

<style>
  .prices {
    --title-width: 45%;
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  .row {
    justify-content: space-between;
  }
</style>
