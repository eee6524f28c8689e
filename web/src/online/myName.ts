import { Persisted } from "../ui/persisted.svelte";

/** The name that was last played under. */
export const myName = new Persisted("name", "");
