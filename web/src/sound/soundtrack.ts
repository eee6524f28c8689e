/** Turns what moves on the table into what is heard. */
import { choreograph } from "../motion/choreography";
import { type Cue, type Flight, flightTime, TRAVEL } from "../motion/cues";
import type { Change, Kind } from "../motion/events";
import { rankOf, type Sound } from "./recipes";

/** A sound, so many milliseconds after the new position is drawn. */
export interface Note {
  sound: Sound;
  after: number;
}

/** Where nothing flies, a change's sounds keep their order, in this part of the time. */
const STILL_STRETCH = 0.45;
/** A rolling die first meets the table this far through its flight. */
const FIRST_BOUNCE = TRAVEL / 3;

/** The events whose sound no cue stands for. */
const OF_EVENTS: Partial<Record<Kind, Sound>> = {
  advance: "advance",
  destroy: "destroy",
  "end-triggered": "lastRounds",
};

const OF_ACCENTS = { flip: "flip", alarm: "hit", shift: "slide", glow: null } as const;

/** Returns a flight's sound, and how far through the flight it comes. */
function soundOf({ piece, from, to }: Flight): [Sound, number] | null {
  if (to === null) return null;
  switch (piece.kind) {
    case "die":
      return piece.rolling ? ["roll", FIRST_BOUNCE] : ["die", TRAVEL];
    case "mission":
    case "back":
      return from.includes("deck") ? ["draw", 0] : ["card", TRAVEL];
    case "tile":
      return ["tile", TRAVEL];
    case "ship":
      return to.startsWith("ship:") ? ["flight", 0] : ["token", TRAVEL];
    case "ravager":
      return ["ravager", 0];
    case "vp":
      return ["score", TRAVEL];
    case "resource":
    case "debris":
    case "robot":
      return ["token", TRAVEL];
  }
}

function noteOf(cue: Cue, stretch: number): Note[] {
  const start = cue.at * (stretch || STILL_STRETCH);
  if (cue.kind !== "flight") {
    const sound = OF_ACCENTS[cue.kind];
    return sound ? [{ sound, after: start }] : [];
  }
  const heard = soundOf(cue);
  return heard ? [{ sound: heard[0], after: start + heard[1] * flightTime(cue) * stretch }] : [];
}

/** Returns a change's sounds, the most telling first. `stretch` is as for its flights. */
export function soundtrack(change: Change, stretch: number): Note[] {
  if (change.backwards) return [{ sound: "undo", after: 0 }];
  const ofEvents = change.events.flatMap(({ kind }) => OF_EVENTS[kind] ?? []);
  return [
    ...ofEvents.map((sound) => ({ sound, after: 0 })),
    ...choreograph(change).flatMap((cue) => noteOf(cue, stretch)),
  ].sort((a, b) => rankOf(a.sound) - rankOf(b.sound) || a.after - b.after);
}
