<!-- Every face of a pack, in sections. -->
<script lang="ts">
  import { COLOURS, type Gallery } from "../api/types";
  import ActionEntry from "./ActionEntry.svelte";
  import Bonuses from "./Bonuses.svelte";
  import Contents from "./Contents.svelte";
  import HalCardEntry from "./HalCardEntry.svelte";
  import HalChart from "./HalChart.svelte";
  import { labelsOf, stripId } from "./labels";
  import MissionEntry from "./MissionEntry.svelte";
  import Prices from "./Prices.svelte";
  import RavagerEntry from "./RavagerEntry.svelte";
  import Section from "./Section.svelte";
  import { sectionsOf } from "./sections";
  import StripEntry from "./StripEntry.svelte";
  import TileEntry from "./TileEntry.svelte";

  const { pack }: { pack: Gallery } = $props();
  const sections = $derived(sectionsOf(pack));
  const labels = $derived(labelsOf(pack));
</script>

<div class="faces">
  <Contents sections={Object.values(sections)} />
  {#each COLOURS as colour (colour)}
    <Section {...sections[`${colour}Missions`]}>
      {#each pack.missions as card (card.id)}
        {#if card.colour === colour}<MissionEntry {card} label={labels[card.id]} />{/if}
      {/each}
    </Section>
  {/each}
  <Section {...sections.starting}>
    {#each pack.starting_tiles as tile (tile.id)}
      <TileEntry {tile} label={labels[tile.id]} />
    {/each}
  </Section>
  {#each COLOURS as colour (colour)}
    <Section {...sections[`${colour}Tiles`]}>
      {#each pack.tiles as tile (tile.id)}
        {#if tile.colour === colour}<TileEntry {tile} label={labels[tile.id]} />{/if}
      {/each}
    </Section>
  {/each}
  <Section {...sections.advanced}>
    {#each pack.advanced_tiles as tile (tile.id)}
      <TileEntry {tile} label={labels[tile.id]} />
    {/each}
  </Section>
  <Section {...sections.ravagers}>
    {#each pack.ravagers as card (card.id)}<RavagerEntry {card} label={labels[card.id]} />{/each}
  </Section>
  <Section {...sections.strips}>
    {#each pack.strips as strip, n (n)}<StripEntry
        {strip}
        id={stripId(n)}
        label={labels[stripId(n)]}
      />{/each}
  </Section>
  <Section {...sections.halCards}>
    {#each pack.hal_cards as card (card.id)}
      <HalCardEntry {card} label={labels[card.id]} />
    {/each}
  </Section>
  <Section {...sections.halChart}><HalChart chart={pack.hal_chart} /></Section>
  <Section {...sections.actions}>
    {#each pack.actions as action (action.number)}<ActionEntry {action} />{/each}
  </Section>
  <Section {...sections.prices}><Prices {pack} /></Section>
  <Section {...sections.bonuses}><Bonuses bonuses={pack.bonuses} /></Section>
</div>

<style>
  .faces {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
    font-size: 15px;
    line-height: 1.25;
  }
</style>
