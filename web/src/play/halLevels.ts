import type { HalStart } from "../api/types";

const NAMES: Record<HalStart, string> = { 5: "Easy", 10: "Standard", 15: "Hard", 20: "Extreme" };

/** Hal's levels from the easiest, each with the VP that he starts on. */
export const HAL_LEVELS = Object.entries(NAMES).map(([start, name]) => ({
  start: Number(start) as HalStart,
  name,
}));
