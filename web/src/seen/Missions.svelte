<!-- The Missions that have been placed, by colour, and on request those that have not. -->
<script lang="ts">
  import { type Colour, COLOURS, type Mission, type Seen } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import { msg, seatMsg } from "../language/messages";
  import MissionCard from "../pieces/MissionCard.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import Explained from "../table/Explained.svelte";
  import Checkbox from "../ui/Checkbox.svelte";
  import Group from "./Group.svelte";

  interface Props {
    faces: Mission[];
    seen: Seen["missions"];
    /** The colour whose deck was pressed. */
    colour?: Colour;
  }
  const { faces, seen, colour: pressed }: Props = $props();

  const ORDER = ["space", "board", "discarded", undefined];

  let showsAll = $state(false);
  const cards = $derived(
    faces
      .map((card) => ({ card, last: seen.find((sighting) => sighting.card === card.id) }))
      .toSorted((a, b) => ORDER.indexOf(a.last?.where) - ORDER.indexOf(b.last?.where)),
  );
</script>

<div class="top">
  <p>{t("seen-missions-note")}</p>
  <Checkbox bind:checked={showsAll}>{t("seen-show-unseen")}</Checkbox>
</div>
<div class="colours">
  {#each COLOURS as colour (colour)}
    {const all = $derived(cards.filter(({ card }) => card.colour === colour))}
    {const placed = $derived(all.filter(({ last }) => last))}
    <div {@attach (it) => void (colour === pressed && it.scrollIntoView({ block: "nearest" }))}>
      <Group
        {colour}
        title={t("gallery-missions", { colour })}
        count={t("seen-missions-count", { n: placed.length, total: all.length })}
      >
        {#if showsAll || placed.length}
          <ul>
            {#each showsAll ? all : placed as { card, last } (card.id)}
              <li class={{ unplaced: !last }}>
                <Explained
                  label={t("seen-mission-label", { name: card.name, text: text(card.text) })}
                  about={{ kind: "mission", card }}
                >
                  <span class="card"><MissionCard {card} /></span>
                </Explained>
                {#if last}
                  <p>{t("seen-mission-where", { where: last.where })}</p>
                  <p><Sentence message={msg("seen-owner", { owner: seatMsg(last.seat) })} /></p>
                {:else}
                  <p>{t("seen-mission-unseen")}</p>
                {/if}
              </li>
            {/each}
          </ul>
        {:else}
          <p>{t("seen-missions-none")}</p>
        {/if}
      </Group>
    </div>
  {/each}
</div>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 16px;
    margin-bottom: 6px;
  }
  p {
    color: var(--soft);
  }
  .colours {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: 8px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 10px 6px;
  }
  li {
    min-width: 0;
    font-size: 13px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  li :global(b) {
    white-space: normal;
  }
  .card {
    --u: 12.5px;
    display: block;
    height: 156px;
    margin-bottom: 4px;
    text-align: start;
  }
  .unplaced p {
    font-style: italic;
    color: var(--muted);
  }
</style>
