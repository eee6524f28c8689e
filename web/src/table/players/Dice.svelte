<!-- A compartment: rolled dice of size --d, then the locker. Many take a second row. -->
<script lang="ts">
  import type { Die as Face, Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import { msg, seatMsg } from "../../language/messages";
  import Die from "../../pieces/Die.svelte";
  import { aboutDie, dieMsg, pilesOf } from "../../play/dice";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
  import { type Risk, riskTo, tempts } from "../../seen/risks";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  interface Props {
    player: Player;
    live?: boolean;
    /** Leaves out an empty locker. */
    compact?: boolean;
  }
  const { player, live = true, compact = false }: Props = $props();

  const ROOM = 5;

  const table = getTable();
  const who = $derived(table.who(player.seat));
  const locker = $derived(
    player.locker
      ? t("board-locker", { ...who, die: dieMsg(player.locker) })
      : t("board-locker-empty", who),
  );
  const { seat, hal, buyers } = $derived(table.view);
  const isOwn = $derived(player.seat === seat);

  /** Returns a die's label, the end of its tip with who may take it, and whether it is marked. */
  function warned(label: string, die: Face, risk: Risk | null) {
    const { colour } = die;
    if (!risk) return { label, note: "", marked: false };
    if (risk === "hal")
      return {
        label: t("risk-hal-label", { label, colour }),
        note: t("risk-hal-note", { colour }),
        marked: true,
      };
    const about = (seats: number[]) => ({ label, rivals: seats.map(seatMsg), n: seats.length });
    const note = msg("risk-rivals-note", about(risk));
    const keen = risk.filter((rival) => tempts(die, table.view.players[rival]));
    if (!keen.length) return { label, note: table.say(note), marked: false };
    return {
      label: table.say(msg("risk-rivals-label", about(keen))),
      note: table.say(note, msg("risk-rivals-keen", about(keen))),
      marked: true,
    };
  }
</script>

<div class="dice" data-spot={live ? `dice:${player.seat}` : null}>
  {#each pilesOf(player, ROOM) as { die, name, copy, n } (`${name}:${copy}`)}
    {const title = $derived(t("board-die", { ...who, die: dieMsg(die) }))}
    {const plain = $derived(n > 1 ? t("board-dice-label", { ...who, die: dieMsg(die), n }) : title)}
    {const risk = $derived(isOwn ? riskTo(die, copy, { seat, hal, buyers }) : null)}
    {const { label, note, marked } = $derived(warned(plain, die, risk))}
    {const about = $derived(aboutDie(die, title))}
    <Piece
      name={live ? name : null}
      {copy}
      {label}
      about={{ ...about, note: sentences(about.note, note) }}
    >
      <Die {...die} />
      {#if marked}
        <span class={["risk", { hal: risk === "hal" }]} data-testid="risk">
          <Icon id={risk === "hal" ? "hal" : "resource"} />
        </span>
      {/if}
      {#if n > 1}<b class="times">×{n}</b>{/if}
    </Piece>
  {:else}
    {#if !player.locker}<span class="none">{t("board-no-dice")}</span>{/if}
  {/each}
  {#if player.role === "seat" && (player.locker || !compact)}
    <Piece
      name={live ? `locker:${player.seat}` : null}
      label={locker}
      about={{
        kind: "text",
        title: locker,
        note: t("board-locker-note"),
      }}
    >
      <span class="locker">
        {#if player.locker}<Die {...player.locker} />{/if}
        <span class="lock"><Icon id="lock" size={14} /></span>
      </span>
    </Piece>
  {/if}
</div>

<style>
  .dice {
    --radius: 22%;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: calc(var(--d) + 6px);
    gap: 4px 6px;
  }
  .times {
    position: absolute;
    right: -4px;
    bottom: -5px;
    z-index: 1;
    padding: 0 3px 1px;
    border-radius: 6px;
    font-size: calc(var(--d) * 0.4);
    line-height: 1;
    background: var(--ink);
    box-shadow: 0 0 0 1px #8b95d8;
  }
  .risk {
    --s: calc(var(--d) * 0.36);
    position: absolute;
    top: -4px;
    left: -4px;
    z-index: 1;
    padding: 1.5px;
    border-radius: 50%;
    background: var(--ink);
  }
  .risk.hal {
    color: var(--p);
  }
  .none {
    color: var(--muted);
  }
  .locker {
    display: grid;
    place-items: center;
    width: calc(var(--d) + 6px);
    height: calc(var(--d) + 6px);
    border-radius: 24%;
    background: var(--well);
    box-shadow: inset 0 0 0 1.5px #7c86c8;
  }
  .lock {
    position: absolute;
    right: -5px;
    bottom: -3px;
    z-index: 1;
  }
</style>
