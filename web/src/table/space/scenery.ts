import type { Hex } from "../../api/types";
import { WORLDS } from "../../art/worlds";

/** Spes may cover the middle of a strip, which must not change the other hexes. */
const SPES_LANE = 2;

/**
 * Returns the symbol that each hex of a strip's side shows. It depends only on the side's terrain,
 * so a side looks the same wherever it lies, and in the gallery.
 */
export function sceneryOf(side: Pick<Hex, "terrain">[]): string[] {
  const terrains = side.map(({ terrain }) => terrain);
  const letters = [...terrains.toSpliced(SPES_LANE, 1).join("")];
  const shift = letters.reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 997, 0);
  return terrains.map((terrain, lane) =>
    terrain === "spes" ? terrain : WORLDS[terrain][(shift + lane) % WORLDS[terrain].length],
  );
}
