/** What is to move, between spots that are named as in `play/spots.ts`. Times are in milliseconds. */
import type { CardColour, Die, Mission, Tile } from "../api/types";

/** The sprite of a piece, which flies over the table in its place. */
export type Sprite =
  | { kind: "die"; die: Die; rolling?: boolean }
  | { kind: "tile"; tile: Tile; boostUp: boolean }
  | { kind: "mission"; card: Mission }
  | { kind: "back"; colour: CardColour }
  | { kind: "ship" | "robot"; seat: number }
  | { kind: "resource" | "debris" | "ravager" }
  | { kind: "vp"; n: number };

export interface Flight {
  kind: "flight";
  piece: Sprite;
  from: string;
  via?: string[];
  /** With nowhere to go, it drifts off. */
  to: string | null;
  /** Whether `from` was the piece itself, and whether `to` is. The latter hides until it lands. */
  leaves?: boolean;
  lands?: boolean;
  /** Which of the spots of one name, such as two equal dice. */
  copy?: number;
  at: number;
}

/** A piece that is pushed along its row. */
export interface Shift {
  kind: "shift";
  from: string;
  to: string;
  at: number;
}

/** Something that stays where it is. */
export interface Accent {
  kind: "glow" | "alarm" | "flip";
  to: string;
  at: number;
}

export type Cue = Flight | Shift | Accent;

export const FLIGHT_MS = 500;
/** The part of a flight that is travel. In the rest, the sprite fades into the piece. */
export const TRAVEL = 0.86;
export const LANDING_MS = FLIGHT_MS * TRAVEL;

const ROLL_MS = 680;
const DRIFT_MS = 700;
const NEXT_STOP_MS = 70;
const LONGEST_MS = 800;

/** Returns how long a flight takes at the normal speed, if it passes so many `stops` on its way. */
export function flightTime({ piece, to, via }: Flight, stops = via?.length ?? 0): number {
  if (to === null) return DRIFT_MS;
  if (piece.kind === "die" && piece.rolling) return ROLL_MS;
  return Math.min(FLIGHT_MS + NEXT_STOP_MS * stops, LONGEST_MS);
}

/** Returns the cues that take a move back, all at once. */
export function reversed(cues: Cue[]): Cue[] {
  return cues.flatMap((cue): Cue[] => {
    if (cue.kind === "flip") return [{ ...cue, at: 0 }];
    if (!("from" in cue) || cue.to === null) return [];
    const back = { from: cue.to, to: cue.from, at: 0 };
    if (cue.kind === "shift") return [{ ...cue, ...back }];
    return [{ ...cue, ...back, via: cue.via?.toReversed(), leaves: cue.lands, lands: cue.leaves }];
  });
}
