/** What the page knows of each kind of piece that an offer can name. */
import { listed } from "./text";

export const TABS = ["space", "frigate", "board", "players"] as const;
export type Tab = (typeof TABS)[number];

/** Each kind's name and tab. One with no tab is always in sight, or lies on its owner's tab. */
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

/** The shared spots that no offer picks. */
const SCENERY: Record<Tab, string[]> = {
  space: [
    "space",
    "strip",
    "mission",
    "angel",
    "voyage",
    "voyage-marker",
    "spes-token",
    "ravager-deck",
    "used-die",
  ],
  frigate: ["frigate", "technology", "mission-deck", "tile-stack", "advanced-stack", "emblem"],
  board: [],
  players: ["hal-card", "hal-deck", "log"],
};

/** A player's spots: those that a phone pins for the near player, and those on their board. */
const PINNED = /^(player|vp|goods|resources|debris|ships|break-room|dice|die|locker):(\d)/;
const ON_BOARD =
  /^(?:(?:hand|grid|places|storage|robot-supply|ejected-tiles)|(?:cell|slot|place)(?=:\d:)):(\d)/;

/** Returns the seat whose spot this is, or null for a shared one. */
export function ownerOf(spot: string): number | null {
  const seat = PINNED.exec(spot)?.[2] ?? ON_BOARD.exec(spot)?.[1];
  return seat ? Number(seat) : null;
}

/** Returns the tab that shows a piece or a spot, or null if it is always in sight. */
export function tabOf(piece: string, nearSeat: number): Tab | null {
  const owner = ownerOf(piece);
  if (owner !== null) return owner !== nearSeat ? "players" : PINNED.test(piece) ? null : "board";
  const [kind] = piece.split(":");
  return KINDS[kind]?.tab ?? TABS.find((tab) => SCENERY[tab].includes(kind)) ?? null;
}

/** Returns the kinds of these pieces in words, such as "an action or a hex". */
export function nouns(pieces: string[]): string {
  const names = pieces.map((piece) => KINDS[piece.split(":")[0]]?.noun ?? "a lit piece");
  return listed([...new Set(names)], "disjunction");
}
