/** What the page knows of each kind of piece that an offer can name. */
import { type Message, msg } from "../language/messages";

export const TABS = ["space", "frigate", "board", "players"] as const;
export type Tab = (typeof TABS)[number];

/** Each kind's name and tab. One with no tab is always in sight, or lies on its owner's tab. */
const KINDS: Record<string, { noun: Message; tab?: Tab }> = {
  card: { noun: msg("pick-card"), tab: "board" },
  slot: { noun: msg("pick-slot"), tab: "board" },
  cell: { noun: msg("pick-cell"), tab: "board" },
  place: { noun: msg("pick-place"), tab: "board" },
  storage: { noun: msg("pick-storage"), tab: "board" },
  "ejected-tiles": { noun: msg("pick-ejected-tiles"), tab: "board" },
  die: { noun: msg("pick-die") },
  locker: { noun: msg("pick-locker") },
  "taken-die": { noun: msg("pick-taken-die") },
  action: { noun: msg("pick-action"), tab: "frigate" },
  damage: { noun: msg("pick-damage"), tab: "frigate" },
  stack: { noun: msg("pick-stack"), tab: "frigate" },
  supply: { noun: msg("pick-supply"), tab: "frigate" },
  display: { noun: msg("pick-tile"), tab: "frigate" },
  advanced: { noun: msg("pick-advanced"), tab: "frigate" },
  "break-room": { noun: msg("pick-break-room"), tab: "frigate" },
  workstation: { noun: msg("pick-workstation"), tab: "frigate" },
  hex: { noun: msg("pick-hex"), tab: "space" },
  ship: { noun: msg("pick-ship"), tab: "space" },
  "new-ship": { noun: msg("pick-new-ship"), tab: "space" },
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

const OTHER = msg("pick-other");

/** Returns the kinds of these pieces, each once, such as "an action" and "a hex". */
export const nouns = (pieces: string[]): Message[] => [
  ...new Set(pieces.map((piece) => KINDS[piece.split(":")[0]]?.noun ?? OTHER)),
];
