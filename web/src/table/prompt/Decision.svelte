<!-- Who must do what, with the die and the tile that it is about. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Caption from "../../motion/Caption.svelte";
  import Avatar from "../../pieces/Avatar.svelte";
  import Die from "../../pieces/Die.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import { aboutDie } from "../../play/dice";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import { nouns } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  const table = getTable();
  const { picker } = table;
  const session = getLiveSession();
  const touch = new MediaQuery("hover: none");
  const { decision, taken_die } = $derived(table.view);

  const headline = $derived(
    decision ? `${table.name(decision.seat)} must ${decision.task}` : table.verdict,
  );
  /**
   * Whether the headline wraps, as it could not be read if it were shrunk to one line of a phone.
   */
  const long = $derived(
    table.stage.layout === "sideways" || (table.narrow && headline.length > 52),
  );
  const detail = $derived.by(() => {
    if (!decision) return table.verdictReason || "The game is over.";
    if (session.screen.passing)
      return `${table.name(session.screen.handover!.seat)}: see your new card before you pass the screen on.`;
    if (session.screen.awaited !== null && session.people.length === 1)
      return "Your hand stays covered until you take over.";
    if (session.screen.awaited !== null)
      return "Pass the screen on. Hands stay covered until their owner takes over.";
    if (!table.state.moves.length) {
      // Hal has no seat.
      const sitter = table.state.seats.at(decision.seat);
      if (sitter?.kind !== "human" || sitter.stand_in) return "Thinking…";
      return session.people.length ? "Waiting for their move." : "You are watching.";
    }
    if (!picker.picks.length) return decision.detail;
    if (picker.choices.length === 1 && !picker.lit.length) return "Confirm, or cancel.";
    const advice = touch.current && picker.lit.length ? " Hold one to see what it would do." : "";
    const options = picker.choices.length ? ["one of the options"] : [];
    return `Now choose ${[...options, ...(picker.lit.length ? [nouns(picker.lit)] : [])].join(", or ") || "…"}.${advice}`;
  });
</script>

<div class={["ask row", { narrow: table.narrow }]}>
  <Avatar faction={table.faction(decision?.seat ?? table.winners.at(0) ?? 0)} />
  {#if taken_die}
    <Piece
      name="taken-die"
      about={aboutDie(taken_die.die, "The die of this turn")}
      label="The die of this turn: {taken_die.die.counts_as} {taken_die.die.value}"
    >
      <Die {...taken_die.die} />
    </Piece>
  {/if}
  {#if decision?.tile}
    {const tile = $derived(decision.tile)}
    {const boostUp = $derived(table.view.advanced)}
    <Piece
      spot="carried-tile"
      label="The tile on its way: {tile.text}"
      about={{ kind: "tile", tile, boostUp }}
    >
      <TileFace {tile} {boostUp} />
    </Piece>
  {/if}
  <div
    class="text"
    aria-live={table.playback.caption ? "off" : "polite"}
    aria-atomic="true"
    tabindex="-1"
    data-focus-home
    data-testid="prompt"
  >
    {#if table.playback.caption}<Caption />{:else}<h1 class={{ long }}>
        {#if long}{headline}{:else}<Fit align="start">{headline}</Fit>{/if}
      </h1>
      <p>
        <span title={detail}>{detail}</span>
      </p>{/if}
  </div>
  {#if picker.picks.length && !picker.choices.length}
    <button class={["button quiet", { square: table.narrow }]} onclick={() => picker.cancel()}>
      <Icon id="close" size={14} /><span class={{ unseen: table.narrow }}>Cancel</span>
    </button>
  {/if}
</div>

<style>
  .ask {
    --d: 40px;
    --t: 44px;
    flex: 1;
    gap: 10px;
    min-width: 330px;
  }
  .text {
    flex: 1;
    min-width: 0;
    border-radius: 4px;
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
  p span {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    margin-bottom: -2px;
    padding-bottom: 2px;
    overflow: hidden;
  }
  .narrow p span {
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .narrow {
    flex: none;
    gap: 8px;
    min-width: 0;
    min-height: 52px;
  }
  .narrow > :global(.piece) {
    order: 1;
  }
  .narrow h1 {
    height: 21px;
    font-size: 18px;
  }
  .narrow .long {
    height: auto;
    font-size: 16px;
    line-height: 1;
    padding-bottom: 2px;
    overflow-wrap: anywhere;
  }
  .narrow p {
    font-size: 13px;
  }
</style>
