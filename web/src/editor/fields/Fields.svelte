<!-- The controls for a face of any kind. -->
<script lang="ts">
  import type { OpenedPack } from "../../backend/editing";
  import { t } from "../../language/language.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { Form, FormOf } from "../forms";
  import ActionFields from "./ActionFields.svelte";
  import AdvancedTileFields from "./AdvancedTileFields.svelte";
  import Effects from "./Effects.svelte";
  import HalCardFields from "./HalCardFields.svelte";
  import HalChartFields from "./HalChartFields.svelte";
  import MissionFields from "./MissionFields.svelte";
  import PriceFields from "./PriceFields.svelte";
  import RavagerFields from "./RavagerFields.svelte";
  import StripFields from "./StripFields.svelte";
  import TileFields from "./TileFields.svelte";

  const { face, opened }: { face: FaceInHand; opened: OpenedPack } = $props();

  const { palette, gallery } = $derived(opened);
  const { kind } = $derived(face.form);

  /** Returns the face as one of this kind, which a face never ceases to be. */
  const as: <Kind extends Form["kind"]>(kind: Kind) => FaceInHand<FormOf<Kind>> = () =>
    face as never;
</script>

{#if kind === "mission"}<MissionFields face={as(kind)} {palette} />
{:else if kind === "tile"}<TileFields face={as(kind)} {palette} />
{:else if kind === "starting-tile" || kind === "bonus"}
  <Effects face={as(kind)} {palette} rows={[{ key: "effect", title: t("editor-effect") }]} />
{:else if kind === "advanced-tile"}<AdvancedTileFields face={as(kind)} {palette} />
{:else if kind === "ravager"}
  <RavagerFields face={as(kind)} {palette} actions={gallery.actions.length} />
{:else if kind === "strip"}<StripFields face={as(kind)} {palette} />
{:else if kind === "hal-card"}<HalCardFields face={as(kind)} {palette} />
{:else if kind === "hal-chart"}<HalChartFields
    face={as(kind)}
    {palette}
    chart={gallery.hal_chart}
  />
{:else if kind === "actions"}<ActionFields face={as(kind)} {palette} />
{:else if kind === "prices"}<PriceFields face={as(kind)} {palette} />
{:else if kind === "name"}
  <input
    class="field"
    type="text"
    aria-label={t("editor-pack-name")}
    maxlength={palette.limits.name_length}
    autocomplete="off"
    dir="auto"
    data-autofocus
    value={as(kind).form.name}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) =>
      as(kind).type((form) => (form.name = currentTarget.value), kind)}
  />
{:else}{kind satisfies never}{/if}
