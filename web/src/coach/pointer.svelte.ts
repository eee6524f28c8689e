import type { Offer } from "../api/types";
import { startsWith } from "../play/picker.svelte";
import type { Table } from "../play/table.svelte";

/** Rings an offer on the table, a piece at a time, while the component that made it lasts. */
export class Pointer {
  /** The piece to press next. A move that has a button is made with that. */
  readonly piece: string | undefined;

  constructor(table: Table, wanted: () => Offer | undefined) {
    const offer = $derived(wanted());
    this.piece = $derived.by(() => {
      if (!offer || offer.button) return undefined;
      const { picks } = table.picker;
      return offer.picks[startsWith(offer, picks) ? picks.length : 0];
    });

    $effect(() => {
      if (!offer) return;
      table.pointed = this.piece ? [this.piece] : [];
      table.pointedMove = offer.move;
      return () => {
        table.pointed = [];
        table.pointedMove = null;
      };
    });
  }
}
