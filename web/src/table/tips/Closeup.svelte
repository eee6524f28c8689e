<!-- A card, tile, action, penalty or board, drawn large with its sentence. -->
<script lang="ts">
  import { t, text } from "../../language/language.svelte";
  import MissionCard from "../../pieces/MissionCard.svelte";
  import PenaltyPlate from "../../pieces/PenaltyPlate.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import type { Subject } from "../../play/inspector.svelte";
  import { isWordy } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Board from "../players/Board.svelte";
  import StripBack from "../space/StripBack.svelte";
  import Counters from "./Counters.svelte";

  const { subject }: { subject: Subject } = $props();
</script>

{#if subject.kind === "player"}
  <Board player={subject.player} />
{:else}
  <div class="closeup">
    {#if subject.kind === "mission"}
      {const { card } = $derived(subject)}
      <div class={["entry", { wordy: isWordy(text(card.text)) }]}>
        <div class="card"><MissionCard {card} /></div>
        <div>
          <h2><bdi>{text(card.name)}</bdi></h2>
          <p class="note">{t("closeup-mission", { colour: card.colour, kind: card.kind })}</p>
          <p>{text(card.text)}</p>
        </div>
      </div>
    {:else if subject.kind === "tile"}
      {const { tile, boostUp } = $derived(subject)}
      {#if boostUp && tile.boost}
        <div class="entry">
          <TileFace {tile} boostUp />
          <div>
            <h2>{t("closeup-boost-up")}</h2>
            <p>{text(tile.boost.text)}</p>
          </div>
        </div>
      {/if}
      <div class="entry">
        <TileFace {tile} />
        <div>
          <h2>
            {boostUp && tile.boost
              ? t("closeup-turned")
              : t("closeup-tile", { colour: tile.colour ?? "", kind: tile.kind })}
          </h2>
          <p>{text(tile.text)}</p>
        </div>
      </div>
    {:else if subject.kind === "action"}
      {const { action } = $derived(subject)}
      {const top = $derived(action.ravagers.at(-1)?.card)}
      <div class="entry {action.colour}">
        <span class="emblem"><Icon id={action.kind} size={56} /></span>
        <div>
          <h2>{t("closeup-action", { number: action.number, name: action.name })}</h2>
          <p>{text(action.text)}</p>
        </div>
      </div>
      {#if action.damage > 1}<p class="warning">{t("closeup-damaged")}</p>{/if}
      {#if top}<p class="warning">{text(top.text)}</p>{/if}
    {:else if subject.kind === "ravagers"}
      {#each subject.cards as card, n (card.id)}
        <div class={["entry", { under: n }]}>
          <PenaltyPlate {card} />
          <div>
            <h2>{n ? t("closeup-underneath", { label: card.label }) : text(card.label)}</h2>
            <p>{text(card.text)}</p>
          </div>
        </div>
      {/each}
    {:else if subject.kind === "strip"}
      <h2>{t("closeup-rear-strip")}</h2>
      <p>{t("closeup-rear-strip-note")}</p>
      <StripBack strip={subject.strip} />
    {:else if subject.kind === "counters"}
      <h2>{subject.title}</h2>
      <Counters counters={subject.counters} />
    {:else if subject.kind === "tiles" || subject.kind === "text"}<h2>{subject.title}</h2>
      {#if subject.kind === "tiles" && subject.tiles.length}<div class="tiles">
          {#each subject.tiles as tile (tile.id)}<TileFace {tile} />{/each}
        </div>{/if}
    {:else}{subject satisfies never}{/if}
    {#if subject.note}<p class="note">{subject.note}</p>{/if}
  </div>
{/if}

<style>
  .closeup {
    --t: 92px;
    display: grid;
    gap: 8px;
    max-width: calc(366px * var(--reading));
    padding: 12px;
    font-size: 15px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .entry {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wordy {
    flex-direction: column;
    font-size: 13px;
  }
  h2 {
    font-size: 16px;
  }
  .card {
    --u: 19px;
    flex: none;
    width: 160px;
    height: 250px;
  }
  .tiles {
    --t: 56px;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .emblem {
    color: var(--c);
  }
  .under {
    opacity: 0.7;
  }
  .warning {
    color: #ffb3ba;
  }
  .note {
    color: var(--soft);
  }
</style>
