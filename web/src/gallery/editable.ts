import { getContext, setContext } from "svelte";

/** What makes the gallery's faces buttons. A gallery with none is only looked at. */
export interface Editable {
  /** Returns how far a face has come. In a pack that is all ours, it is "shipped". */
  markOf(id: string): "shipped" | "ours" | "unsaved" | "entered";
  edit(id: string): void;
}

const KEY = Symbol("editable");

export const setEditable = (editable: Editable | null) => setContext(KEY, editable);
export const getEditable = () => getContext<Editable | null | undefined>(KEY);
