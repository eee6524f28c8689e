<!-- One of a club's unfinished tables. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import type { OwnTable } from "../api/types";
  import { duration } from "../clock/durations";
  import { details, gameStatus, isPressing } from "../home/gameStatus";
  import { t, text } from "../language/language.svelte";
  import { shownName } from "../language/names";
  import { heldSeats } from "../online/seats/seats";
  import Avatar from "../pieces/Avatar.svelte";
  import { liveriesOf } from "../play/factions";
  import Icon from "../ui/Icon.svelte";
  import TableTitle from "./TableTitle.svelte";

  const { table, busy, onsit }: { table: OwnTable; busy: boolean; onsit: () => void } = $props();

  const uid = $props.id();
  const { options, started } = $derived(table);
  const seated = $derived(heldSeats(table).length > 0);
  const mine = $derived(isPressing(table));
  const liveries = $derived(liveriesOf(table.seats));
  const seconds = $derived(options?.turn_seconds);
  const facts = $derived([
    ...details(table).map((fact) => text(fact)),
    seconds ? t("club-turn-time", { time: duration(seconds) }) : t("club-no-clock"),
    ...(!started && options?.hints ? [t("club-hints")] : []),
  ]);
</script>

<li class={{ mine }}>
  <div class="about">
    <div id={uid}><TableTitle title={options?.title} rated={options?.rated} /></div>
    <p><b>{text(gameStatus(table))}</b> <small>{facts.join(" · ")}</small></p>
  </div>
  {#if !started && !seated}
    <button class="button" disabled={busy} aria-describedby={uid} onclick={onsit}>
      {t("club-sit")}
    </button>
  {/if}
  {#if started || seated || table.hosting}
    <a class={["button", { quiet: !mine }]} href={addresses.table(table.id)} aria-describedby={uid}>
      {mine ? t("games-resume") : started && !seated ? t("club-watch") : t("games-open")}
    </a>
  {/if}
  <div class="seats">
    {#each table.seats as { name, kind, resigned }, n (n)}
      <span class="row">
        {#if kind === "open"}
          <span class="free"></span><small>{t("seat-free")}</small>
        {:else}
          <Avatar faction={liveries[n].colour} emblem={liveries[n].emblem} {kind} size={22} />
          <bdi>{shownName(name, n)}</bdi>
        {/if}
        {#if started}
          <Icon id="vp-star" size={15} /><b aria-hidden="true">{table.scores[n]}</b>
          <span class="unseen">{t("n-vp", { n: table.scores[n] })}</span>
        {/if}
        {#if resigned}<small>{t("status-resigned")}</small>{/if}
      </span>
    {/each}
  </div>
</li>

<style>
  .mine {
    box-shadow: inset 3px 0 0 var(--gold);
  }
  .mine p > b {
    color: var(--gold);
  }
  .about {
    flex: 1 1 calc(150px * var(--reading));
    display: grid;
    gap: 3px;
    min-width: 0;
  }
  p > b {
    margin-right: 4px;
    color: var(--soft);
  }
  p > small {
    display: inline-block;
  }
  .button {
    min-width: 84px;
    padding: 0 12px;
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    width: 100%;
  }
  .seats > span {
    position: relative;
  }
  .seats b {
    flex: none;
    color: var(--vp);
  }
  .free {
    width: 18px;
    height: 18px;
    border: 1.5px dashed var(--muted);
    border-radius: 50%;
  }
</style>
