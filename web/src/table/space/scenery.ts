import type { Hex } from "../../api/types";

/** Returns the symbol that a hex shows. */
export function sceneryOf(terrain: Hex["terrain"], lane: number): string {
  const species = { orange: `planet-${lane % 2}`, gray: "station", green: "fleet" };
  return terrain === "asteroids" || terrain === "spes" ? terrain : species[terrain];
}
