/** What the page knows of each kind of piece that an offer can name. */
import { listed } from "./text";

export type Tab = "space" | "frigate" | "board" | "players";

/** A kind with no tab is pinned on a phone, or like a die lies wherever its owner does. */
const KINDS: Record<string, { noun: string; tab?: Tab }> = {
  card: { noun: "a card", tab: "board" },
  slot: { noun: "a slot", tab: "board" },
  cell: { noun: "a tile in the grid", tab: "board" },
  place: { noun: "a colour place", tab: "board" },
  storage: { noun: "the debris storage", tab: "board" },
  "ejected-tiles": { noun: "the ejected tiles", tab: "board" },
  die: { noun: "a die" },
  locker: { noun: "the locker" },
  "taken-die": { noun: "the die" },
  action: { noun: "an action", tab: "frigate" },
  damage: { noun: "a damage cube", tab: "frigate" },
  stack: { noun: "a stack of Ravagers", tab: "frigate" },
  supply: { noun: "a supply of dice", tab: "frigate" },
  display: { noun: "a tile", tab: "frigate" },
  advanced: { noun: "an advanced tile", tab: "frigate" },
  "break-room": { noun: "the break room", tab: "frigate" },
  workstation: { noun: "a workstation", tab: "frigate" },
  hex: { noun: "a hex", tab: "space" },
  ship: { noun: "a ship", tab: "space" },
  "new-ship": { noun: "a new ship", tab: "space" },
};

/** The phone's tab that shows a piece, or null if it is always in sight. */
export function tabOf(piece: string, nearSeat: number): Tab | null {
  const [kind, seat] = piece.split(":");
  if (kind === "die" || kind === "locker") return Number(seat) === nearSeat ? null : "players";
  return KINDS[kind]?.tab ?? null;
}

/** Such as "an action or a hex". */
export function nouns(pieces: string[]): string {
  const names = pieces.map((piece) => KINDS[piece.split(":")[0]]?.noun ?? "a lit piece");
  return listed([...new Set(names)], "disjunction");
}
