<!-- Who must do what, with the die and the tile that it is about. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import BotsTurn from "../../motion/BotsTurn.svelte";
  import Caption from "../../motion/Caption.svelte";
  import SeatAvatar from "../../pieces/SeatAvatar.svelte";
  import Die from "../../pieces/Die.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import { aboutDie, dieMsg } from "../../play/dice";
  import { nouns } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
  import { textScale } from "../../settings/textSize";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import Retry from "./Retry.svelte";
  import { turnBefore } from "./turnBefore";

  const table = getTable();
  const { picker } = table;
  const session = table.playing!;
  const screen = table.live?.screen;
  const touch = new MediaQuery("hover: none");
  const { decision, taken_die } = $derived(table.view);

  const headline = $derived.by(() => {
    if (session.stopped) return table.say(session.stopped.headline);
    if (!decision) return table.verdict;
    if (table.endsByItself) return t("prompt-turn-ending", table.who(decision.seat));
    const { seat, task } = decision;
    if (table.isYou(seat)) return table.say(msg("prompt-your-task", { task }));
    return table.say(msg("prompt-others-task", { name: table.name(seat), task }));
  });
  /**
   * Whether the headline wraps, as it could not be read if it were shrunk to one line of a phone.
   */
  const long = $derived(
    table.stage.layout === "sideways" ||
      (table.narrow && headline.length > (textScale() > 1 ? 30 : 52)),
  );
  const detail = $derived.by(() => {
    if (session.stopped) return table.say(session.stopped.detail);
    if (!decision) return table.verdictReason || t("prompt-game-over");
    if (screen?.passing) return t("prompt-see-card", { name: table.name(screen.handover!.seat) });
    if (screen && screen.awaited !== null && session.people.length === 1)
      return t("prompt-covered");
    if (screen && screen.awaited !== null) return t("prompt-pass-screen");
    if (!table.state.moves.length) {
      // Hal has no seat.
      const occupant = table.state.seats.at(decision.seat);
      if (occupant?.kind !== "human" || occupant.stand_in) return t("prompt-thinking");
      return session.people.length ? t("prompt-waiting") : t("prompt-watching");
    }
    if (!picker.picks.length) return table.say(decision.detail);
    if (picker.choices.length === 1 && !picker.lit.length) return t("prompt-confirm");
    const things = [...(picker.choices.length ? [msg("pick-option")] : []), ...nouns(picker.lit)];
    const canHold = touch.current && picker.lit.length > 0;
    // Nothing is left to choose while the answer to a move is late.
    return sentences(
      things.length > 0 && t("prompt-choose", { things }),
      canHold && t("prompt-hold"),
    );
  });
  const before = $derived(picker.picks.length ? null : turnBefore(table));
</script>

<div class={["ask row", { narrow: table.narrow }]}>
  <!-- Restart turn and Redo flank the words, as a row of their own would cost the table its height. -->
  {#if table.narrow && table.offers.length && session.canUndo && !table.guidance}
    <Retry only="restart" />
  {:else}
    <SeatAvatar seat={decision?.seat ?? table.winners.at(0) ?? 0} />
  {/if}
  {#if taken_die}
    {const title = $derived(t("prompt-die", { die: dieMsg(taken_die.die) }))}
    <Piece name="taken-die" about={aboutDie(taken_die.die, title)} label={title}>
      <Die {...taken_die.die} />
    </Piece>
  {/if}
  {#if decision?.tile}
    {const tile = $derived(decision.tile)}
    {const boostUp = $derived(table.view.advanced)}
    <Piece
      spot="carried-tile"
      label={t("prompt-tile", { text: tile.text })}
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
      <p class={{ unseen: before }}>
        <span title={detail}>{detail}</span>
      </p>{/if}
    {#if before && !table.playback.caption}
      <div class="before" aria-hidden="true" data-testid="turn-before">
        <BotsTurn {...before} />
      </div>
    {/if}
  </div>
  {#if picker.picks.length && !picker.choices.length}
    <button class={["button quiet", { square: table.narrow }]} onclick={() => picker.cancel()}>
      <Icon id="close" size={14} /><span class={{ unseen: table.narrow }}>
        {t("button-cancel")}
      </span>
    </button>
  {:else if table.narrow && table.canRedo}
    <Retry only="redo" />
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
    height: calc(24px * var(--type));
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
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  .narrow {
    flex: none;
    gap: 8px;
    min-width: 0;
    min-height: calc(52px * var(--type));
  }
  .narrow > :global(.piece) {
    order: 1;
  }
  /* Redo stays under the finger as the die comes and goes. */
  .narrow > :global([data-spot="redo"]) {
    order: 2;
  }
  .narrow h1 {
    height: calc(21px * var(--type));
    font-size: 18px;
  }
  .narrow .long {
    height: auto;
    font-size: 16px;
    line-height: 1;
    padding-bottom: 2px;
    overflow-wrap: anywhere;
  }
  .before {
    --s: 15px;
    font-size: 13px;
    line-height: 15px;
  }
  .narrow p {
    font-size: 13px;
  }
</style>
