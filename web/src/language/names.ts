/** The names of players, bots and Hal's levels, as this reader is shown them. */
import type { HalStart } from "../api/types";
import { folded } from "./folding";
import { t } from "./language.svelte";
import { msg } from "./messages";

const letters = (name: string) => folded(name).replace(/[^\p{L}\p{N}]/gu, "");

/** Returns a player's name, with the seat's number if it could be taken for "you" or the like. */
export function shownName(name: string, seat: number): string {
  const isReserved = t("names-reserved").split(",").map(letters).includes(letters(name));
  return isReserved ? t("name-with-seat", { name, number: seat + 1 }) : name;
}

export const botName = (bot: string) => msg("bot-name", { bot });

export const halLevelName = (start: HalStart) => msg("hal-level-name", { start });

/** Returns the name of a bot as an opponent, or with no bot of Hal at his level. */
export const opponentName = (bot: string | null, halStart: number | null) =>
  bot === null
    ? msg("record-hal", { level: halLevelName(halStart as HalStart) })
    : msg("record-bot", { bot: botName(bot) });
