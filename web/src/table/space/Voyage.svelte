<!-- The two clocks of the game: the way to Spes, and the Ravager deck. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Label from "../../pieces/Label.svelte";
  import { tellEnding } from "../../play/ending";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";

  const table = getTable();
  const { advances, advances_to_spes, ravager_deck, ravager_discards, ending } = $derived(
    table.view.voyage,
  );
  const total = $derived(advances_to_spes);
  const left = $derived(total - advances);
  const news = $derived(
    tellEnding(table) ??
      (table.phone ? t("voyage-left-short", { n: left }) : t("voyage-left", { n: left })),
  );
</script>

<section class={{ phone: table.phone }} aria-label={t("voyage")} data-spot="voyage">
  <Explained
    label={t("voyage-label", { news })}
    about={{ kind: "text", title: t("voyage-title"), note: t("voyage-note") }}
  >
    <span class={["route row glass", { ending }]}>
      {#if !table.phone}<span class="caption">{t("voyage")}</span>{/if}
      {#if !(ending && table.phone)}
        <span class="track" style:--done="{(advances / total) * 100}%">
          {#each { length: total }, n (n)}
            <span class={["stop", { done: n < advances }]} style:left="{(n / total) * 100}%"></span>
          {/each}
          <span class="spes"><Icon id="spes" size={22} /></span>
          <span class="angel" data-spot="voyage-marker"><Icon id="angel-mark" size={24} /></span>
        </span>
      {/if}
      <b><Label text={news} /></b>
    </span>
  </Explained>
  <Explained
    spot="ravager-deck"
    label={t("ravager-deck-label", { n: ravager_deck })}
    about={{
      kind: "text",
      title: t("ravager-deck"),
      note: t("ravager-deck-note", { n: ravager_discards }),
    }}
  >
    <span class="threat row">
      <Icon id="ravager-card" />
      {#if !table.phone}<span class="caption">{t("ravager-deck")}</span>{/if}
      <span class="num">{ravager_deck}</span>
    </span>
  </Explained>
</section>

<style>
  section {
    --radius: 15px;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
  /* Its targets are taller than they look. */
  .phone {
    margin-block: -5px;
  }
  .route,
  .threat {
    gap: 8px;
    height: 30px;
    padding: 0 12px;
    border-radius: 15px;
  }
  .route {
    justify-content: center;
  }
  b {
    min-width: 0;
  }
  .ending {
    box-shadow:
      inset 0 0 0 1.5px var(--gold),
      0 0 14px #ffb52e88;
  }
  .ending b {
    font-size: 15px;
    color: var(--gold);
  }
  .track {
    position: relative;
    flex: 1 0 100px;
    height: 4px;
    margin: 0 12px 0 8px;
    border-radius: 2px;
    background: linear-gradient(
      90deg,
      var(--magenta),
      #7fd4ff var(--done),
      var(--line) var(--done)
    );
  }
  .track > * {
    position: absolute;
    top: 50%;
    translate: -50% -50%;
  }
  .stop {
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--well);
    box-shadow: 0 0 0 1.5px #8b95d8;
  }
  .done {
    background: #fff;
    box-shadow: none;
  }
  .spes {
    left: 100%;
  }
  .angel {
    left: var(--done);
    transition: left 0.5s;
  }
  .threat {
    background: linear-gradient(#6d1029, #3c0819);
    box-shadow: inset 0 0 0 1px #ff475799;
  }
  .threat .caption {
    color: #ffd5d9;
  }
</style>
