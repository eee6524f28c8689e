import type { Player, Tile } from "../api/types";
import { t } from "../language/language.svelte";

export type Worth = Player["advanced_scores"][number];

/**
 * Returns what one of a player's tiles would pay if the game ended now. Only advanced tiles pay.
 */
export const worthOf = (player: Player, tile?: Tile | null): Worth | undefined =>
  player.advanced_scores.find((score) => score.tile.id === tile?.id);

export const tellWorth = ({ items, vp, cap }: Worth) => t("worth-note", { items, vp, cap });
