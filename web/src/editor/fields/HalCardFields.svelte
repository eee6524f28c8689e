<script lang="ts">
  import { t, text } from "../../language/language.svelte";
  import Die from "../../pieces/Die.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";

  const { face, palette }: { face: FaceInHand<FormOf<"hal-card">>; palette: Palette } = $props();
</script>

{#each ["a", "b"] as const as letter (letter)}
  <Keys title={t("editor-half", { letter: letter.toUpperCase() })} columns={3}>
    {#each Object.entries(palette.halves) as [phrase, half] (phrase)}
      {const scans = $derived(half.action === "repair" || half.action === "destroy")}
      {const name = $derived(
        t("editor-half-key", { kind: half.standard_only ? "standard" : half.action }),
      )}
      <Key
        label={text(half.text)}
        caption={scans ? `${name} ${half.clockwise ? "1–6" : "6–1"}` : name}
        worded
        chosen={phrase === face.form[letter]}
        press={() => face.change((form) => (form[letter] = phrase))}
      >
        <Die colour={half.colour} />
        <span class={half.colour}><Icon id={half.action} /></span>
        {#if scans}
          <Icon id={half.clockwise ? "clockwise" : "anticlockwise"} />
        {/if}
      </Key>
    {/each}
  </Keys>
{/each}

<style>
  span {
    color: var(--c);
  }
</style>
