import { getContext, setContext } from "svelte";

/** What makes the gallery's faces buttons. A gallery with none is only looked at. */
export interface Editable {
  /** Returns whether a face is still ours, or null in a pack that is all ours. */
  isOurs(id: string): boolean | null;
  edit(id: string): void;
}

const KEY = Symbol("editable");

export const setEditable = (editable: Editable | null) => setContext(KEY, editable);
export const getEditable = () => getContext<Editable | null | undefined>(KEY);
