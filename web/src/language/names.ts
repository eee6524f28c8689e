/** The names of players, bots and Hal's levels, as this reader is shown them. */
import type { HalStart } from "../api/types";
import { t } from "./language.svelte";
import { msg } from "./messages";

/** Returns a text without its case, accents and anything else that is not a letter or a digit. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Returns a player's name, with the seat's number if it could be taken for "you" or the like. */
export function shownName(name: string, seat: number): string {
  const isReserved = t("names-reserved").split(",").map(folded).includes(folded(name));
  return isReserved ? t("name-with-seat", { name, number: seat + 1 }) : name;
}

export const botName = (bot: string) => msg("bot-name", { bot });

export const halLevelName = (start: HalStart) => msg("hal-level-name", { start });
