<!-- One colour's part of the frigate: two actions, a workstation and a supply of dice. -->
<script lang="ts">
  import type { Sector } from "../../api/types";
  import { getTable } from "../../play/table.svelte";
  import { capital, plural } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";
  import Bay from "./Bay.svelte";
  import Crew from "./Crew.svelte";
  import Room from "./Room.svelte";
  import Supply from "./Supply.svelte";

  const { sector, index }: { sector: Sector; index: number } = $props();

  const table = getTable();
  const { colour, dice, damaged_dice } = $derived(sector);
  const actions = $derived(table.view.actions.filter((action) => action.colour === colour));
  const robots = $derived(
    table.view.players.map(({ seat, workstations }) => ({ seat, n: workstations[index] })),
  );
  const deck = $derived(`${capital(colour)} Mission deck`);
  const cards = $derived(
    `A turn played with a die of this colour ends with a card from its Mission deck, which holds ${sector.mission_deck}, with ${sector.mission_discards} in the discards.`,
  );
  const staff = $derived(
    robots.flatMap(({ seat, n }) => (n ? `${table.name(seat)}: ${n}.` : [])).join(" "),
  );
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
    <Room
      caption="Workstation"
      name="workstation:{colour}"
      title="{capital(colour)} workstation"
      contents={staff}
      purpose="Each robot here rolls one {colour} die in Sequence B."
    >
      <Crew {robots} room={table.phone ? 4 : 5} />
    </Room>
    <Room
      caption="Supply"
      name="supply:{colour}"
      title="Supply of {colour} dice"
      contents="{plural(dice, 'die', 'dice')}, {damaged_dice} damaged."
      purpose="Taking a damaged die costs 1 VP. {table.phone ? cards : ''}"
    >
      <Supply {sector} />
    </Room>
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
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: 1fr 88px;
    gap: 6px;
    margin: -1px 0 2px;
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
</style>
