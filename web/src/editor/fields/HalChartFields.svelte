<script lang="ts">
  import type { Gallery } from "../../api/types";
  import { t, text } from "../../language/language.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Stepper from "./Stepper.svelte";

  interface Props {
    face: FaceInHand<FormOf<"hal-chart">>;
    palette: Palette;
    chart: Gallery["hal_chart"];
  }
  const { face, palette, chart }: Props = $props();
</script>

<p class="remark">{t("gallery-hal-chart-note")}</p>
<ul>
  {#each chart as { text: thing, icon }, n (icon)}
    <li class="row">
      <Glyph word={{ icon }} />
      <span>{text(thing)}</span>
      <Stepper
        label={text(thing)}
        value={face.form.worths[n]}
        least={0}
        most={palette.limits.amount}
        onchange={(vp) => face.change((form) => (form.worths[n] = vp))}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 4px;
  }
  li {
    --s: 30px;
    gap: 10px;
    padding: 4px 4px 4px 10px;
    border-radius: 10px;
    background: var(--well);
  }
  span {
    flex: 1;
    font-size: 16px;
  }
</style>
