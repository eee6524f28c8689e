import { Kept } from "../ui/kept.svelte";

/** The name that was last played under. */
export const myName = new Kept("name", "");
