<!-- Who must do what, with the die and the tile that it is about. -->
<script lang="ts">
  import Avatar from "../../pieces/Avatar.svelte";
  import Die from "../../pieces/Die.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import { nouns } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";
  import Piece from "../Piece.svelte";

  const table = getTable();
  const { picker, session } = table;
  const { decision, taken_die } = $derived(table.view);

  const headline = $derived(
    decision ? `${table.name(decision.seat)} must ${decision.task}` : table.verdict,
  );
  const detail = $derived.by(() => {
    if (!decision) return "The game is over.";
    if (session.awaited !== null)
      return "Pass the screen on. Hands stay covered until their owner takes over.";
    if (!table.offers.length)
      return table.state.seats[decision.seat].kind === "human" ? "You are watching." : "Thinking…";
    if (!picker.picks.length) return decision.detail;
    const options = picker.choices.length ? ["one of the options"] : [];
    return `Now choose ${[...options, ...(picker.lit.length ? [nouns(picker.lit)] : [])].join(", or ") || "…"}.`;
  });

  $effect(() => {
    document.title = `${headline} · Black Angel`;
  });
</script>

<div class={["ask row", { phone: table.phone }]}>
  <Avatar faction={table.faction(decision?.seat ?? table.winners[0])} />
  {#if taken_die}
    <Piece
      name="taken-die"
      label="The die of this turn: {taken_die.die.counts_as} {taken_die.die.value}"
    >
      <Die {...taken_die.die} />
    </Piece>
  {/if}
  {#if decision?.tile}
    {const tile = $derived(decision.tile)}
    {const boostUp = $derived(table.view.advanced)}
    <Piece label="The tile on its way: {tile.text}" about={{ kind: "tile", tile, boostUp }}>
      <TileFace {tile} {boostUp} />
    </Piece>
  {/if}
  <div class="text" aria-live="polite" data-testid="prompt">
    <h1><Fit align="start">{headline}</Fit></h1>
    <p>
      <span title={detail}>{detail}</span>
      {#if picker.picks.length}<button onclick={() => picker.cancel()}>Cancel</button>{/if}
    </p>
  </div>
</div>

<style>
  .ask {
    --d: 36px;
    --t: 44px;
    flex: 1;
    gap: 10px;
    min-width: 330px;
  }
  .text {
    flex: 1;
    min-width: 0;
  }
  h1 {
    height: 24px;
    font-size: 21px;
  }
  p {
    line-height: 1;
    color: var(--soft);
  }
  /* A crowded effect is cut short here. Its buttons tell it in full. */
  span:only-child {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    margin-bottom: -2px;
    padding-bottom: 2px;
    overflow: hidden;
  }
  .phone span {
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  button {
    margin: -10px 0;
    padding: 10px 6px;
    font-weight: 700;
    color: var(--gold);
    text-decoration: underline;
  }
  .phone {
    flex: none;
    gap: 8px;
    min-height: 50px;
  }
  .phone > :global(.piece) {
    order: 1;
  }
  .phone h1 {
    height: 21px;
    font-size: 18px;
  }
  .phone p {
    font-size: 12px;
  }
</style>
