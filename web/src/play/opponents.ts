import type { HalStart, SeatKind } from "../api/types";

/** Who can be put in a seat, in the order of the form. */
export const SEAT_KINDS: { kind: SeatKind; name: string }[] = [
  { kind: "human", name: "Person" },
  { kind: "easy", name: "Bot: easy" },
  { kind: "normal", name: "Bot: normal" },
  { kind: "expert", name: "Bot: expert" },
  { kind: "random", name: "Bot: random" },
];

export const HAL_LEVELS: { start: HalStart; name: string }[] = [
  { start: 5, name: "Easy" },
  { start: 10, name: "Standard" },
  { start: 15, name: "Hard" },
  { start: 20, name: "Extreme" },
];
