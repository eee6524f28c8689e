<!--
  The frame of an opponent: emblem, score, name and dice. What else they have goes in its areas
  `side`, `corner` and `below`.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import Rich from "../../language/Rich.svelte";
  import Avatar from "../../pieces/Avatar.svelte";
  import Label from "../../pieces/Label.svelte";
  import type { Subject } from "../../play/inspector.svelte";
  import { getTable } from "../../play/table.svelte";
  import Piece from "../Piece.svelte";
  import Dice from "./Dice.svelte";
  import Standing from "./Standing.svelte";
  import Title from "./Title.svelte";

  interface Props {
    player: Player;
    about: Subject;
    onopen?: () => void;
    children?: Snippet;
  }
  const { player, about, onopen, children }: Props = $props();

  const table = getTable();
  const faction = $derived(table.faction(player.seat));
  const name = $derived(table.name(player.seat));
  const slim = $derived(player.role === "neutral");
  const deciding = $derived(table.view.decision?.seat === player.seat);
</script>

<article
  class={[faction, { deciding, phone: table.phone, many: player.dice.length > 5, slim }]}
  aria-label={name}
  aria-current={deciding || null}
  data-spot="player:{player.seat}"
>
  <div class="badge">
    {#if player.role === "neutral"}<Avatar {faction} />{:else}
      <Standing {player} size={17}>
        <Avatar {faction} kind={table.occupant(player.seat)} size={30} />
      </Standing>
    {/if}
  </div>
  <div class="who">
    <Title {player} stacked={table.phone} />
    {#if !table.phone && player.if_ended !== player.vp}
      <small>
        <Label><Rich message={msg("board-if-ended-short", { vp: player.if_ended })} /></Label>
      </small>
    {/if}
    <Piece
      label={onopen ? t("board-open-label", { name }) : t("board-about-label", { name })}
      {about}
      {onopen}
      cover
    />
  </div>
  <div class="dice"><Dice {player} compact={table.phone} /></div>
  {@render children?.()}
</article>

<style>
  article {
    --d: 29px;
    display: grid;
    flex: none;
    grid-template:
      "badge who side corner" 22px
      "badge dice side corner" minmax(37px, auto)
      "below below below below" auto
      / 64px minmax(0, 1fr) auto auto;
    align-items: center;
    padding: 3px 7px 4px 2px;
    border-radius: 10px;
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--p) 34%, var(--ink)),
      #10143af2 32%,
      #0b0e2df0
    );
    box-shadow:
      inset 0 0 0 1px color-mix(in srgb, var(--p) 50%, transparent),
      0 4px 14px #0008;
  }
  .deciding {
    box-shadow:
      inset 0 0 0 3px var(--p),
      0 0 14px color-mix(in srgb, var(--p) 70%, transparent);
  }
  .badge {
    grid-area: badge;
    justify-self: center;
  }
  .who {
    position: relative;
    grid-area: who;
    display: grid;
    grid-template: 100% / minmax(0, 1fr) auto;
    height: 100%;
  }
  small {
    align-self: center;
    max-width: 76px;
    margin-inline: 4px 8px;
    color: var(--soft);
  }
  small :global(b) {
    color: var(--gold);
  }
  .dice {
    grid-area: dice;
  }
  .phone {
    --d: 40px;
    --name: 18px;
    grid-template:
      "badge who who corner" 60px
      "dice dice side side" auto
      "below below below below" auto
      / 58px minmax(0, 1fr) auto auto;
    padding-bottom: 7px;
  }
  .phone.many {
    grid-template-areas: "badge who who corner" "side side side side" "dice dice dice dice" "below below below below";
  }
  .phone.slim {
    grid-template: "badge who dice" 48px / 58px minmax(0, 1fr) auto;
  }
  .phone .dice {
    padding: 3px 0 0 7px;
  }
</style>
