import type { HalStart } from "../api/types";

export const HAL_LEVELS: { start: HalStart; name: string }[] = [
  { start: 5, name: "Easy" },
  { start: 10, name: "Standard" },
  { start: 15, name: "Hard" },
  { start: 20, name: "Extreme" },
];
