<script lang="ts">
  import { t, text } from "../../language/language.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";
  import Stepper from "./Stepper.svelte";

  const { face, palette }: { face: FaceInHand<FormOf<"advanced-tile">>; palette: Palette } =
    $props();

  const items = $derived(Object.entries(palette.counts));
  const plain = $derived(items.filter(([, { colour }]) => !colour));
  const chosen = $derived(palette.counts[face.form.counts]);
  /** The chosen thing, of any colour and of each, if it has colours. */
  const coloured = $derived(items.filter(([, word]) => word.text.id === chosen.text.id));

  const count = (phrase: string) => face.change((form) => (form.counts = phrase));
</script>

<div class="row">
  <span class="caption">{t("editor-rate")}</span>
  <Stepper
    label={t("editor-rate")}
    value={face.form.rate}
    least={1}
    most={palette.limits.amount}
    onchange={(rate) => face.change((form) => (form.rate = rate))}
  />
</div>
<Keys title={t("editor-counts")} columns={2}>
  {#each plain as [phrase, word] (phrase)}
    <Key
      label={text(word.text)}
      caption={text(word.text)}
      worded
      chosen={word.text.id === chosen.text.id}
      press={() => count(phrase)}
    >
      <Glyph {word} />
    </Key>
  {/each}
</Keys>
{#if coloured.length > 1}
  <Keys title={t("editor-colour")} columns={coloured.length}>
    {#each coloured as [phrase, word] (phrase)}
      <Key
        label={text(word.text)}
        caption={word.colour ? t("colour", { colour: word.colour }) : t("editor-any-colour")}
        worded
        chosen={phrase === face.form.counts}
        press={() => count(phrase)}
      >
        <Glyph {word} />
      </Key>
    {/each}
  </Keys>
{/if}

<style>
  .row {
    gap: 12px;
  }
</style>
