<!-- One colour's part of the frigate: two actions, a workstation and a supply of dice. -->
<script lang="ts">
  import type { Sector } from "../../api/types";
  import { t, text } from "../../language/language.svelte";
  import Label from "../../pieces/Label.svelte";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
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
  const cards = $derived(
    t("sector-deck-note", { n: sector.mission_deck, discards: sector.mission_discards }),
  );
  const staff = $derived(
    robots.flatMap(({ seat, n }) =>
      n ? t("sector-workstation-robots", { name: table.name(seat), n }) : [],
    ),
  );
</script>

<div class={["sector", colour, { phone: table.phone }]}>
  <div class="species row">
    <span class="portrait"><Icon id="face-{colour}" size={28} /></span>
    <Icon id={colour} size={12} />
    <h2><Label text={text(sector.species)} /></h2>
    <Explained
      label={t("sector-deck-label", { colour, n: sector.mission_deck })}
      spot="mission-deck:{colour}"
      about={{ kind: "text", title: t("sector-deck-title", { colour }), note: cards }}
      slight
    >
      <b>{t("sector-deck", { n: sector.mission_deck })}</b>
    </Explained>
  </div>
  {#each actions as action (action.number)}<Bay {action} />{/each}
  <div class="crew">
    <Room
      caption={t("sector-workstation")}
      name="workstation:{colour}"
      title={t("sector-workstation-title", { colour })}
      contents={sentences(...staff)}
      purpose={t("sector-workstation-note", { colour })}
    >
      <Crew {robots} room={table.phone ? 4 : 5} />
    </Room>
    <Room
      caption={t("sector-supply")}
      name="supply:{colour}"
      title={t("sector-supply-title", { colour })}
      contents={t("sector-supply-dice", { n: dice, damaged: damaged_dice })}
      purpose={sentences(t("sector-supply-note"), table.phone && cards)}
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
  .portrait {
    margin: -8px -1px 0 -8px;
    padding: 1px 1px 0;
    border-radius: 9px 9px 0 0;
    background: var(--ink);
    box-shadow: inset 0 0 0 1px var(--lo);
  }
  h2 {
    flex: 1;
    min-width: 0;
    padding-top: 2px;
    font: 700 13px/1 var(--display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  b {
    white-space: nowrap;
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
    grid-template: 1fr 1fr / 100%;
    margin: 0;
  }
</style>
