<!-- One colour's part of the frigate: two actions, a workstation and a supply of dice. -->
<script lang="ts">
  import type { Sector } from "../../api/types";
  import Die from "../../pieces/Die.svelte";
  import { getTable } from "../../play/table.svelte";
  import { capital, plural } from "../../play/text";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";
  import Piece from "../Piece.svelte";
  import Bay from "./Bay.svelte";
  import Crew from "./Crew.svelte";

  const { sector, index }: { sector: Sector; index: number } = $props();

  const table = getTable();
  const { colour, dice, damaged_dice } = $derived(sector);
  const actions = $derived(table.view.actions.filter((action) => action.colour === colour));
  const robots = $derived(
    table.view.players.map(({ seat, workstations }) => ({ seat, n: workstations[index] })),
  );
  const station = $derived(`${capital(colour)} workstation`);
  const deck = $derived(`${capital(colour)} Mission deck`);
  const cards = $derived(
    `A turn played with a die of this colour ends with a card from its Mission deck, which holds ${sector.mission_deck}, with ${sector.mission_discards} in the discards.`,
  );
  const staff = $derived(
    robots.flatMap(({ seat, n }) => (n ? `${table.name(seat)}: ${n}.` : [])).join(" "),
  );
  const supply = $derived(`${plural(dice, "die", "dice")}, ${damaged_dice} damaged.`);
</script>

<div class={["sector", colour, { phone: table.phone }]}>
  <div class="species row">
    <Icon id={colour} size={12} />
    <h2>{sector.species}</h2>
    <Explained
      label="{deck}: {plural(sector.mission_deck, 'card')}"
      spot="mission-deck:{colour}"
      about={{ kind: "text", title: deck, note: cards }}
      slight
    >
      <b>Mission deck {sector.mission_deck}</b>
    </Explained>
  </div>
  {#each actions as action (action.number)}<Bay {action} />{/each}
  <div class="crew">
    <div class="room workstation">
      <span class="caption">Workstation</span>
      <Crew {robots} room={table.phone ? 4 : 5} />
      <Piece
        name="workstation:{colour}"
        label="{station}. {staff}"
        about={{
          kind: "text",
          title: station,
          note: `Each robot here rolls one ${colour} die in Sequence B. ${staff}`,
        }}
        cover
      />
    </div>
    <div class="room supply">
      <span class="caption">Supply</span>
      <Fit align="start">
        {#if dice > 3}
          {#each [dice - damaged_dice, damaged_dice] as n, damaged (damaged)}
            {#if n}<span class="pile row">
                <Die {colour} damaged={!!damaged} /><span class="num">{n}</span>
              </span>{/if}
          {/each}
        {:else}
          {#each { length: dice }, n (n)}
            <span class="pile"><Die {colour} damaged={n >= dice - damaged_dice} /></span>
          {:else}
            <span class="none">Empty</span>
          {/each}
        {/if}
      </Fit>
      <Piece
        name="supply:{colour}"
        label="Supply of {colour} dice: {supply}"
        about={{
          kind: "text",
          title: `Supply of ${colour} dice`,
          note: `${supply} Taking a damaged die costs 1 VP. ${table.phone ? cards : ""}`,
        }}
        cover
      />
    </div>
  </div>
</div>

<style>
  .sector {
    display: grid;
    grid-template: 21px 118px 41px / 1fr 1fr;
    gap: 4px;
    padding: 0 4px;
    border-radius: 9px;
    background: linear-gradient(var(--deep), #0c0f26 150%);
    box-shadow: 0 0 0 1px #000;
  }
  .species {
    grid-column: 1 / -1;
    gap: 6px;
    margin: 0 -4px;
    padding: 0 8px;
    border-radius: 9px 9px 0 0;
    color: var(--ink);
    background: linear-gradient(var(--hi), var(--c) 60%);
  }
  h2 {
    flex: 1;
    padding-top: 2px;
    font: 700 13px/1 var(--display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .crew {
    --radius: 6px;
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: 1fr 88px;
    gap: 6px;
    margin: -1px 0 2px;
  }
  .room {
    --s: 23px;
    --d: 22px;
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 1px;
    padding: 0 3px 1px;
  }
  .caption {
    color: var(--soft);
  }
  .pile {
    margin-right: 4px;
  }
  .pile .num {
    margin-left: 1px;
  }
  .none {
    color: var(--muted);
  }

  .phone {
    grid-template: 21px 118px / 1fr 1fr minmax(96px, 28%);
    padding-bottom: 4px;
  }
  .phone .crew {
    grid-column: auto;
    grid-template: 1fr 1fr / 1fr;
    margin: 0;
  }
  .phone .room {
    --s: 25px;
    --d: 26px;
    padding: 5px 4px 3px;
    border-radius: 6px;
    background: #07091f70;
  }
</style>
