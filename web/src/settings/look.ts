import type { Look } from "../api/types";
import { EMBLEMS, SEAT_COLOURS } from "../play/factions";
import { Persisted } from "../ui/persisted.svelte";

export const myColour = new Persisted<unknown>("colour", null);
export const myEmblem = new Persisted<unknown>("emblem", null);

/** Returns the colour and emblem that this browser's player would like. Each may be null. */
export const myLook = (): Required<Look> => ({
  colour: SEAT_COLOURS.find((colour) => colour === myColour.value) ?? null,
  emblem: EMBLEMS.find((emblem) => emblem === myEmblem.value) ?? null,
});
