<!-- The face in hand and its sentence, as the gallery will show them. -->
<script lang="ts">
  import type { Gallery, Mission } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import { msg, verbatim } from "../language/messages";
  import EffectFace from "../pieces/EffectFace.svelte";
  import HalCardFace from "../pieces/HalCardFace.svelte";
  import MissionCard from "../pieces/MissionCard.svelte";
  import PenaltyPlate from "../pieces/PenaltyPlate.svelte";
  import TileFace from "../pieces/TileFace.svelte";
  import Fit from "../ui/Fit.svelte";
  import type { FaceInHand } from "./faceInHand.svelte";
  import type { Palette } from "./forms";

  interface Props {
    id: string;
    face: FaceInHand;
    gallery: Gallery;
    palette: Palette;
  }
  const { id, face, gallery, palette }: Props = $props();

  const { form, shown } = $derived(face);
  const card = $derived.by(() => {
    if (form.kind !== "mission" || !shown?.mission) return null;
    const number = gallery.missions.findIndex((mission) => mission.id === id) + 1;
    const name = form.name.trim() ? verbatim(form.name) : msg("mission-unnamed", { number });
    return { ...shown.mission, id, name } as Mission;
  });
  const sentences = $derived(
    [shown?.mission, shown?.tile, shown?.tile?.boost, shown?.ravager, shown?.bonus].flatMap(
      (view) => (view ? text(view.text) : []),
    ),
  );
</script>

{#if form.kind === "hal-card"}
  <div class="hal">
    <HalCardFace card={{ id, a: palette.halves[form.a], b: palette.halves[form.b] }} />
  </div>
{:else}
  <div class={["shown", form.kind]}>
    <div class="face" aria-hidden="true">
      {#if card}<div class="card"><MissionCard {card} /></div>
      {:else if shown?.tile}
        <TileFace tile={shown.tile} />
        {#if shown.tile.boost}<TileFace tile={shown.tile} boostUp />{/if}
      {:else if shown?.ravager}<PenaltyPlate card={shown.ravager} />
      {:else if shown?.bonus}<div class="bonus"><Fit><EffectFace effect={shown.bonus} /></Fit></div>
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <p role="status" tabindex="0" aria-label={t("editor-sentence")} data-testid="face-sentence">
      {sentences.join(" ")}
    </p>
  </div>
{/if}

<style>
  .shown {
    --t: 110px;
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 12px;
  }
  .face {
    display: flex;
    gap: 10px;
  }
  .mission .face {
    height: 312px;
  }
  .card {
    --u: 15px;
    width: 128px;
    height: 200px;
    margin: 56px 36px;
    scale: 1.56;
  }
  .bonus {
    --s: 34px;
    width: 100px;
    height: 48px;
  }
  .hal {
    --tall: 90px;
    font-size: 14px;
  }
  p {
    font-size: 16px;
    line-height: 1.3;
    color: var(--soft);
  }

  /* Beside its sentence, and of one height, so that no key moves under the finger. */
  @media (width < 700px) {
    .shown {
      --t: 62px;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      justify-items: start;
      gap: 10px;
      height: 84px;
    }
    .shown.mission,
    .mission .face {
      height: 124px;
    }
    .face {
      gap: 6px;
    }
    .card {
      margin: -38px -24px;
      scale: 0.62;
    }
    p {
      max-height: 100%;
      overflow-y: auto;
      font-size: 14px;
      line-height: 1.2;
    }
  }
</style>
