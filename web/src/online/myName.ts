import { facts } from "../backend/facts.svelte";
import { t } from "../language/language.svelte";
import { Persisted } from "../ui/persisted.svelte";

/** The name that was last played under. */
export const myName = new Persisted("name", "");

/** Returns the name of a person who has typed none. */
export const defaultName = (seat: number) =>
  t("name-default", { number: seat + 1 }).slice(0, facts()?.name_length);

/** Returns the name under which this browser's own player takes a seat. */
export const ownName = (seat: number) =>
  myName.value.slice(0, facts()?.name_length) || defaultName(seat);
