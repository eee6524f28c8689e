<!-- The table's keys. For someone who plays by them, the focus goes on to each next choice. -->
<script lang="ts">
  import { tick } from "svelte";
  import { END_TURN } from "../play/shortcuts";
  import { getTable } from "../play/table.svelte";
  import { rescueFocus } from "../ui/focus";
  import { letterOf } from "../ui/letters";
  import { arrowTarget, controls } from "./keys";

  /** The controls that have their own use for the keys. */
  const OWN_KEYS = "input, select, textarea, aside, nav, [role=tab], [role=log], [role=slider]";

  const table = getTable();
  const { picker, playing, inspector } = table;
  /**
   * Whether the focus follows the game: from a key that plays, until the player moves it elsewhere.
   */
  let following = false;
  /** Whether the player last used a key, and not the pointer. */
  let keyed = false;

  const isAdvised = ({ dataset: { move } }: HTMLElement) =>
    move === table.pointedMove || table.pointed.includes(move!);

  /**
   * Returns the control to focus next. It prefers a main choice, so that Enter twice forgoes none.
   */
  function nextChoice() {
    const moves = controls();
    const chosen = moves.find((control) => control.closest("[data-testid=chooser]"));
    const main = picker.lit.filter((piece) =>
      picker.through(piece).some(({ ask, after }) => !ask && !after),
    );
    // A card is played before the die, or not at all.
    const inOrder = [...main.filter((piece) => piece.startsWith("card:")), ...main];
    const pieces = inOrder.flatMap(
      (piece) => moves.find(({ dataset }) => dataset.move === piece) ?? [],
    );
    const held = pieces.find((piece) => piece === document.activeElement);
    const advised = moves.find(isAdvised);
    const inReach = !chosen || advised?.closest("[data-testid=chooser]");
    const end = moves.find(({ dataset }) => dataset.move === END_TURN);
    return (inReach ? advised : null) ?? chosen ?? held ?? pieces[0] ?? end ?? moves[0];
  }

  async function follow() {
    // The tabs turn to the choice first.
    await tick();
    await tick();
    following ||= keyed && document.activeElement === document.body;
    if (!following || table.sheet) return;
    const next = table.busy ? undefined : nextChoice();
    if (next) next.focus();
    else rescueFocus();
    // A tip that nobody asked for could cover the advice, or the table as a turn begins.
    const begins = table.view.decision?.kind === "turn" && !picker.picks.length;
    if (next && (begins || isAdvised(next))) inspector.hide();
  }

  const step = $derived(
    [
      table.state.version,
      table.state.seat,
      table.busy,
      picker.lit,
      picker.choices.length,
      table.pointed,
      table.pointedMove,
    ].join(),
  );
  $effect(() => {
    if (step) follow();
  });

  function escape() {
    if (table.sheet) table.sheet = null;
    else if (picker.picks.length) picker.cancel();
    else if (!inspector.current) table.drawer = null;
    inspector.hide();
  }

  /** Returns what a key does with Ctrl, if that can be done now. */
  function commandOf(event: KeyboardEvent) {
    const letter = letterOf(event);
    if (letter === "y" || (letter === "z" && event.shiftKey))
      return table.canRedo && playing ? () => playing.redo() : null;
    const restart = event.key === "Backspace";
    return (restart || letter === "z") && playing?.canUndo ? () => playing.undo(restart) : null;
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    keyed = true;
    if (key === "Escape") return escape();
    if (table.sheet || altKey || !(target instanceof Element) || target.closest(OWN_KEYS)) return;
    if (ctrlKey || metaKey) {
      const command = commandOf(event);
      if (!command) return;
      following = true;
      command();
    } else if (key === "Enter" || key === " ") {
      if (
        !target.matches(
          "[data-move], .piece.usable, [data-spot=undo], [data-spot=restart], [data-spot=redo]",
        )
      )
        return;
      following = true;
      // A key held down would play one move after another.
      if (!event.repeat) return;
    } else {
      const next = arrowTarget(event, nextChoice);
      if (!next) return;
      next.focus();
    }
    event.preventDefault();
  }

  function onfocusin({ target }: FocusEvent) {
    following &&= (target as Element).matches("[data-move], [data-focus-home]");
  }
</script>

<svelte:window {onkeydown} {onfocusin} onpointerdown={() => (following = keyed = false)} />
