<script lang="ts">
  import { type Colour, COLOURS } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Chip from "../../pieces/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { emptyChoice } from "../choices";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Effects from "./Effects.svelte";
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";

  const { face, palette }: { face: FaceInHand<FormOf<"mission">>; palette: Palette } = $props();

  const USES = ["activation", "neutralization", "multi-effect"] as const;

  const { activation, visitor, technologies, name } = $derived(face.form);
  const use = $derived(USES[activation ? 0 : visitor ? 2 : 1]);
  const rows = $derived([
    { key: "effect" as const, title: visitor ? t("face-owner") : t("editor-effect") },
    ...(visitor ? [{ key: "visitor" as const, title: t("face-ship") }] : []),
    { key: "reward" as const, title: t("face-placing-short") },
  ]);
  const faint = $derived(face.isFaint("technologies"));

  function setUse(chosen: (typeof USES)[number]) {
    face.change((form) => {
      form.activation = chosen === "activation";
      form.visitor = chosen === "multi-effect" ? (form.visitor ?? [emptyChoice()]) : null;
    });
  }

  const setTechnologies = (colours: Colour[]) =>
    face.change((form) => (form.technologies = colours), "technologies");
</script>

<div class="uses" role="group" aria-label={t("editor-kind")}>
  {#each USES as each (each)}
    {const label = $derived(t("editor-use", { use: each }))}
    <Key {label} caption={label} worded chosen={each === use} press={() => setUse(each)}>
      <Icon id={each === "activation" ? each : "neutralization"} size={18} />
      {#if each === "multi-effect"}<Icon id="ship" size={18} />{/if}
    </Key>
  {/each}
</div>
<Effects {face} {palette} {rows} />
<Keys title={t("editor-technologies")} columns={6} beside>
  {#each COLOURS as colour (colour)}
    <Key
      label={t("editor-add-technology", { colour })}
      off={!faint && technologies.length >= palette.limits.technologies}
      press={() => setTechnologies([...(faint ? [] : technologies), colour])}
    >
      <Chip {colour} />
    </Key>
  {/each}
  <div class={["technologies", { faint }]}>
    {#each technologies as colour, n (n)}
      <button
        type="button"
        aria-label={t("editor-remove-technology", { colour })}
        title={t("editor-remove-technology", { colour })}
        onclick={({ currentTarget }) => {
          // It may be about to go, and the focus with it.
          currentTarget.closest("[role=group]")?.querySelector("button")?.focus();
          setTechnologies(technologies.toSpliced(n, 1));
        }}
      >
        <Chip {colour} />
      </button>
    {/each}
  </div>
</Keys>
<input
  class="field"
  type="text"
  aria-label={t("editor-mission-name")}
  placeholder={t("editor-mission-name")}
  maxlength={palette.limits.name_length}
  autocomplete="off"
  dir="auto"
  value={name}
  onfocus={({ currentTarget }) => face.isFaint("name") && currentTarget.select()}
  oninput={({ currentTarget }) => face.type((form) => (form.name = currentTarget.value), "name")}
/>

<style>
  .uses {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
  }
  .technologies {
    grid-column: span 3;
    display: flex;
    border-radius: 8px;
    font-size: 20px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .technologies > button {
    display: grid;
    place-items: center;
    width: 42px;
    border-radius: inherit;
    outline-offset: -2px;
  }
  .faint > button > :global(span) {
    opacity: 0.45;
  }
</style>
