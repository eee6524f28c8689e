/** The game that was last started here, which the new-game form and the quick start begin from. */
import { HAL_STARTS, type HalStart, type NewTable } from "../api/types";
import { isLimit } from "../clock/durations";
import type { Level } from "../ending/levels";
import { defaultName, ownName } from "../online/myName";
import { Persisted } from "../ui/persisted.svelte";
import { myLook } from "./look";

export const MOST_SEATS = 4;
const LONGEST_TEXT = 200;

export interface Setup {
  /** How many of the `seats` play. The rest are kept for a larger game. */
  count: number;
  /** The first person's name is not here, as it is a setting of its own. */
  seats: { kind: string; name: string }[];
  halStart: HalStart;
  advanced: boolean;
  /** Null until it is chosen. */
  hints: boolean | null;
  /** Null for no clock. */
  turnSeconds: number | null;
}

export interface KeptPack {
  /** A shipped pack's name, or a stored pack's id. A file that was opened in the form has none. */
  id?: string;
  fileName: string;
  name: string;
  text: string;
}

export const FIRST_SETUP: Setup = {
  count: 3,
  seats: ["human", "normal", "normal", "normal"].map((kind) => ({ kind, name: "" })),
  halStart: 10,
  advanced: false,
  hints: null,
  turnSeconds: null,
};

const isShort = (text: unknown) => typeof text === "string" && text.length <= LONGEST_TEXT;

/** Returns the setup that a value holds, or null if it is not one. */
export function asSetup(value: unknown): Setup | null {
  const { count, seats, halStart, advanced, hints, turnSeconds } = (value ?? {}) as Setup;
  const isSound =
    Number.isInteger(count) &&
    count >= 1 &&
    count <= MOST_SEATS &&
    Array.isArray(seats) &&
    seats.length === MOST_SEATS &&
    seats.every((seat) => seat?.kind && isShort(seat.kind) && isShort(seat.name)) &&
    HAL_STARTS.includes(halStart) &&
    typeof advanced === "boolean" &&
    (hints === null || typeof hints === "boolean");
  if (!isSound) return null;
  const plain = seats.map(({ kind, name }) => ({ kind, name }));
  // A setup that was stored before there were clocks has none.
  const limit = isLimit(turnSeconds) ? turnSeconds : null;
  return { count, seats: plain, halStart, advanced, hints, turnSeconds: limit };
}

const keptSetup = new Persisted<unknown>("last-game", null);
const keptPack = new Persisted<Partial<KeptPack> | null>("last-pack", null);

export const lastGame = {
  /** Null before the first game. */
  get setup(): Setup | null {
    return asSetup(keptSetup.value);
  },
  set setup(setup: Setup) {
    keptSetup.value = asSetup(setup);
  },
  /** Null for the standard pack. */
  get pack(): KeptPack | null {
    const { fileName, name, text } = keptPack.value ?? {};
    const isSound = [fileName, name, text].every((part) => typeof part === "string");
    return isSound ? (keptPack.value as KeptPack) : null;
  },
  set pack(pack: KeptPack | null) {
    keptPack.value = pack;
  },
};

/** Returns the seat of this browser's own player, or -1 if only others play. */
export const ownSeat = ({ seats, count }: Setup) =>
  seats.slice(0, count).findIndex(({ kind }) => kind === "human");

/** Returns the setup as one person's game against Hal. */
export const soloOf = (setup: Setup): Setup => ({
  ...setup,
  count: 1,
  seats: setup.seats.with(0, FIRST_SETUP.seats[0]),
  // Hints that were turned off among people say nothing of a game alone.
  hints: setup.count === 1 ? setup.hints : null,
  turnSeconds: null,
});

/** Returns the setup of one person's game, with seats of these `kinds`, at another level. */
export function atLevel(setup: Setup, kinds: string[], advanced: boolean, level: Level): Setup {
  const bot = "bot" in level ? level.bot : null;
  const seats = setup.seats.map((seat, n) =>
    n < kinds.length ? { kind: kinds[n] === "human" ? "human" : bot!, name: "" } : seat,
  );
  const halStart = "hal_start" in level ? level.hal_start : setup.halStart;
  return { ...setup, count: kinds.length, seats, advanced, halStart, turnSeconds: null };
}

/** Returns the request for a table. A guest gives their own name, and a bot with none gets one. */
export function requestFor(setup: Setup, pack: KeptPack | null, firstName?: string): NewTable {
  const seats = setup.seats.slice(0, setup.count);
  const names = seats.map(({ kind, name }, seat) => {
    if (seat === ownSeat(setup)) return firstName || ownName(seat);
    return kind === "open" ? "" : name.trim() || (kind === "human" ? defaultName(seat) : "");
  });
  return {
    seats: seats.map(({ kind }) => kind),
    names,
    look: myLook(),
    advanced: setup.advanced,
    hints: setup.hints,
    hal_start: setup.count === 1 ? setup.halStart : null,
    turn_seconds: setup.turnSeconds ?? undefined,
    pack: pack?.text,
  };
}
