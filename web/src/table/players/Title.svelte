<!-- A player's name, and beside or under it who sits there. A long one shrinks. -->
<script lang="ts">
  import type { HalStart, Player } from "../../api/types";
  import { t, text } from "../../language/language.svelte";
  import { botName, halLevelName } from "../../language/names";
  import SeatStatus from "../../online/seats/SeatStatus.svelte";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";

  const { player, stacked }: { player: Player; stacked: boolean } = $props();

  const table = getTable();
  const { seat, role } = $derived(player);
  const remarks = $derived.by(() => {
    const { hal, first_seat, seats } = table.view;
    if (role === "neutral") return [t("remark-neutral")];
    if (role === "hal") return [text(halLevelName(hal!.start as HalStart))];
    const { kind } = table.state.seats[seat];
    const occupant =
      kind === "open"
        ? t("remark-open")
        : kind !== "human" && t("remark-bot", { bot: botName(kind) });
    return [occupant, seats > 1 && seat === first_seat && t("remark-first")];
  });
  const remark = $derived(remarks.filter(Boolean).join(" · "));
</script>

<Fit align="start">
  <span class={["title", { stacked }]}>
    <h2><bdi>{table.name(seat)}</bdi></h2>
    <span class="remarks row">
      {#if role === "seat"}<SeatStatus {seat} />{/if}
      {#if remark}<small>{remark}</small>{/if}
    </span>
  </span>
</Fit>

<style>
  .title {
    display: flex;
    align-items: baseline;
    gap: 0 7px;
  }
  .stacked {
    flex-direction: column;
  }
  h2 {
    font-size: var(--name, 16px);
  }
  .remarks {
    --status: 13px;
    gap: 6px;
  }
  small {
    color: var(--soft);
  }
</style>
