<!-- What a trial has found: the faces to check, and then its figures. -->
<script lang="ts">
  import type { Gallery } from "../../api/types";
  import type { TrialReport } from "../../backend/trials";
  import { t } from "../../language/language.svelte";
  import Figures from "./Figures.svelte";
  import Outlier from "./Outlier.svelte";

  interface Props {
    report: TrialReport;
    pack: Gallery;
    onopen: (faceId: string) => void;
  }
  const { report, pack, onopen }: Props = $props();

  const measures = $derived(
    report.measures.map((row) => ({ ...row, label: t("trial-measure", { measure: row.name }) })),
  );
  const sources = $derived(
    report.sources.map((row) => ({ ...row, label: t("score-source", { source: row.name }) })),
  );
  const places = $derived(
    report.turn_order.flatMap(({ players, wins }) =>
      wins.map((figure, n) => ({
        name: `${players}-${n}`,
        is_share: true,
        figure,
        label: t("trial-place", { place: n + 1, players }),
      })),
    ),
  );
  const unshown = $derived(report.faces_found - report.faces.length);
</script>

<section data-testid="trial-faces">
  <h3>{t("trial-faces")}</h3>
  {#if report.faces.length}
    <ul>
      {#each report.faces as face (face.id)}<li><Outlier {face} {pack} {onopen} /></li>{/each}
    </ul>
    {#if unshown}<p>{t("trial-more-faces", { n: unshown })}</p>{/if}
  {:else}
    <p>{t("trial-no-faces")}</p>
  {/if}
  <p class="remark">{t("trial-faces-note")}</p>
</section>
<section>
  <Figures title={t("trial-games")} usual={t("trial-standard")} rows={measures} />
  <p class="remark">{t("trial-ranges")}</p>
</section>
<section>
  <Figures title={t("trial-sources")} usual={t("trial-standard")} rows={sources} />
</section>
<section data-testid="trial-turn-order">
  {#if places.length}
    <Figures title={t("trial-turn-order")} usual={t("trial-equal-share")} rows={places} />
  {:else}
    <h3>{t("trial-turn-order")}</h3>
    <p>{t("trial-no-turn-order")}</p>
  {/if}
</section>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  section {
    padding: 10px 12px;
    border-radius: 10px;
    background: #07091fb8;
    box-shadow: inset 0 0 0 1px #7f8cff22;
  }
  h3 {
    font-size: 17px;
  }
</style>
