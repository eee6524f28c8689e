import type { OwnTable } from "../api/types";
import { backend } from "../backend";
import type { TableCreator } from "../home/tableCreator.svelte";
import { msg } from "../language/messages";
import { botName, halLevelName } from "../language/names";
import { atLevel, FIRST_SETUP, lastGame } from "../settings/lastGame";
import type { Level } from "./levels";

export const levelName = (level: Level, { seats }: OwnTable) =>
  "bot" in level
    ? msg("next-level-bots", { level: botName(level.bot), n: seats.length - 1 })
    : msg("next-level-hal", { level: halLevelName(level.hal_start) });

/** Deals a finished game again at another level, which is then the last game. */
export function startLevel(creator: TableCreator, game: OwnTable, seat: number, level: Level) {
  const kinds = game.seats.map(({ kind }) => kind);
  creator.start(async (passphrase) => {
    const made = await backend.nextLevel(game.id, game.seats[seat].token, { ...level, passphrase });
    lastGame.setup = atLevel(lastGame.setup ?? FIRST_SETUP, kinds, game.advanced, level);
    return made;
  });
}
