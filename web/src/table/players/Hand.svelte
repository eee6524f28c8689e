<!-- The near player's cards: face up to their owner, and covered to anyone else. -->
<script lang="ts">
  import { COLOURS, type Mission } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import MissionCard from "../../pieces/MissionCard.svelte";
  import RavagerCard from "../../pieces/RavagerCard.svelte";
  import { getTable } from "../../play/table.svelte";
  import Piece from "../Piece.svelte";
  import CoveredHand from "./CoveredHand.svelte";

  const table = getTable();
  const { hand, seat } = $derived(table.near);
  const cards = $derived(
    hand ? hand.missions.length + hand.drawn.length + Math.min(hand.ravagers.length, 1) : 0,
  );
  /**
   * A card's width in a phone's row. As a CSS variable, it would restyle the inside of every card.
   */
  const share = $derived(
    table.phone ? `calc(${100 / (cards > 4 ? Math.ceil(cards / 2) : cards)}% - 7px)` : null,
  );
  let width = $state(0);
  const byColour = (a: Mission, b: Mission) =>
    COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour);
</script>

{#snippet mission(card: Mission, tag: string | null)}
  <div class="holder" style:flex-basis={share}>
    <Piece
      name="card:{card.id}"
      label={t("hand-mission-label", { mission: card.name, colour: card.colour, text: card.text })}
      about={{ kind: "mission", card }}
    >
      <MissionCard {card} />
      {#if tag}<span class="tag">{tag}</span>{/if}
    </Piece>
  </div>
{/snippet}

{#if hand}
  <section
    aria-label={t("board-hand", table.who(seat))}
    data-testid="hand"
    data-spot="hand:{seat}"
    data-keep-clear
    class={{ phone: table.phone, wide: width / cards >= 66 }}
    bind:offsetWidth={width}
  >
    {#each hand.missions.toSorted(byColour) as card (card.id)}
      {@render mission(
        card,
        table.live?.drawn.some(({ id }) => id === card.id) ? t("hand-new") : null,
      )}
    {/each}
    {#if hand.ravagers.length}
      <div class="holder pile" style:flex-basis={share}>
        <Piece
          name="card:ravager"
          label={t("n-ravager-cards", { n: hand.ravagers.length })}
          about={{
            kind: "text",
            title: t("face-ravager-cards", { n: 1 }),
            note: t("hand-ravager-note"),
          }}
        >
          <RavagerCard count={hand.ravagers.length} />
        </Piece>
      </div>
    {/if}
    {#each hand.drawn as card (card.id)}{@render mission(card, t("hand-drawn"))}{/each}
    {#if !cards}
      <p class="glass">{t("hand-empty")}</p>
    {/if}
  </section>
{:else}
  <CoveredHand />
{/if}

<style>
  section {
    --u: 13px;
    --radius: 9px;
    display: flex;
    flex: none;
    justify-content: center;
    gap: 6px;
    height: 164px;
    padding-top: 3px;
  }
  /* Cards narrow as the hand grows, and a narrow card stacks its icons. */
  .holder {
    position: relative;
    flex: 0 1 112px;
    min-width: 0;
  }
  .pile {
    flex-shrink: 1.6;
    min-width: 46px;
  }
  .holder > :global(.piece) {
    z-index: 0;
    /* Cards slide as the hand changes, and would be drawn again for each slide. */
    will-change: transform;
    width: 100%;
    height: 100%;
  }
  .holder > :global(.piece.pointed) {
    z-index: 4;
  }
  .holder > :global(.piece.picked) {
    z-index: 4;
    translate: 0 -8px;
  }
  .tag {
    position: absolute;
    top: -10px;
    padding-block: 0 1px;
    right: -2px;
    z-index: 1;
    color: var(--ink);
    background: var(--gold);
    box-shadow: 0 0 0 1px var(--ink);
  }
  p {
    flex: 1;
    display: grid;
    place-items: center;
    color: var(--muted);
  }

  .phone {
    flex-wrap: wrap;
    --u: 12px;
    gap: 11px 7px;
    height: auto;
    padding-top: 5px;
  }
  .phone .holder {
    flex-shrink: 1;
    max-width: 124px;
    height: 144px;
  }
  /* Any higher, it would meet the voyage. */
  .phone .holder > :global(.piece.picked) {
    translate: 0 -4px;
  }
  /* A wide pane holds the whole hand in one row. */
  .phone.wide {
    flex-wrap: nowrap;
  }
  .phone p {
    height: 48px;
  }
</style>
