import type { View } from "../api/types";

/** The rules about each kind of decision, the first of them to be read first. */
const RULES: Record<string, string[]> = {
  turn: ["3.1", "4.1", "4.2"],
  card: ["4.1", "4.2"],
  fire: ["4.1"],
  "take-die": ["4.2"],
  "use-die": ["4.3"],
  "end-turn": ["4.4"],
  discard: ["4.4", "7.3"],
  discover: ["5.1", "5.2"],
  slide: ["5.3", "5.4"],
  "place-tile": ["5.4", "10.4"],
  repair: ["5.5"],
  cube: ["5.6"],
  destroy: ["5.7"],
  command: ["5.8", "5.9", "5.10"],
  "commanded-flight": ["5.8", "5.9", "5.10"],
  ship: ["5.8", "5.9"],
  fly: ["5.8", "5.9"],
  place: ["5.10"],
  activate: ["6.2"],
  "owners-use": ["6.2"],
  reward: ["6.4"],
  sell: ["6.4"],
  robot: ["6.4", "8.2"],
  lock: ["8.3"],
  "pick-die": ["12.2"],
  recolour: ["12.2"],
  keep: ["12.3"],
};
const SCORING = ["10.3", "10.4", "10.5"];

export function rulesAbout({ decision }: View): string[] {
  return decision ? (RULES[decision.kind] ?? []) : SCORING;
}
