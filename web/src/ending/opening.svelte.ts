import { untrack } from "svelte";
import { pace } from "../motion/speed.svelte";
import type { Table } from "../play/table.svelte";
import { play } from "../sound/speaker";

export const themeOf = ({ view }: Table) =>
  view.voyage.ending === "ravagers" ? "overrun" : "spes";

/** Opens the final scores once the game is over, by way of its ending if that is seen to happen. */
export function openScoresAtEnd(table: Table) {
  const over = $derived(table.state.is_over);
  const foundOver = table.state.is_over;

  function open() {
    const seen = !foundOver && !document.hidden;
    const staged = seen && pace.flight > 0;
    table.sheet = { kind: staged ? "ending" : "scores" };
    if (seen && !staged) play(themeOf(table));
  }

  $effect(() => {
    if (over) untrack(open);
  });
}
