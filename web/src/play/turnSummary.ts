/** What a turn's row in the log shows: its card, its die, where that went, and what came of it. */
import type { CardColour, Colour, Line } from "../api/types";
import type { Message } from "../language/messages";
import { netOf } from "./logTotals";
import type { Turn } from "./turns";

export interface RolledDie {
  colour: Colour;
  value: number;
}

function dieOf({ args }: Message): RolledDie {
  return { colour: args!.colour as Colour, value: args!.n as number };
}

const isSame = (a: RolledDie, b: RolledDie) => a.colour === b.colour && a.value === b.value;

/** Returns the die that a turn took, with the face that it was turned or set to. */
function usedDie(lines: Line[]): RolledDie | undefined {
  let die: RolledDie | undefined;
  for (const { kind, message } of lines) {
    if (kind === "take-die" || kind === "turn-die") die = dieOf(message.args!.die as Message);
    if (kind !== "change-die" || !die || !message.args!.to) continue;
    const set = dieOf(message.args!.die as Message);
    if (isSame(set, die)) die = dieOf(message.args!.to as Message);
  }
  return die;
}

export function summaryOf({ seat, lines }: Turn) {
  const own = lines.filter((line) => seat !== null && line.seat === seat);
  const all = (kind: Line["kind"]) => own.filter((line) => line.kind === kind);
  const argsOf = (kind: Line["kind"]) => all(kind).at(0)?.message.args;
  const others = new Set(
    lines.flatMap((line) => (line.seat === null || line.seat === seat ? [] : line.seat)),
  );
  // Hal holds no goods: the resource that he pays for a die comes from the supply.
  const isHal = all("hal-card").length > 0;
  const rolled = all("roll").flatMap(({ message }) => (message.args!.dice as Message[]).map(dieOf));
  const locked = all("lock").map(({ message }) => dieOf(message.args!.die as Message));
  return {
    card: argsOf("play-card")?.colour as CardColour | undefined,
    die: usedDie(own),
    /** The seat whose die it was, if another's. */
    seller: (argsOf("take-die")?.seller as Message | undefined)?.args?.seat as number | undefined,
    /** The number of the action that the die went to, or else the Mission's name. */
    action: argsOf("action")?.action as number | undefined,
    mission: argsOf("activate")?.mission as Message | undefined,
    placed: all("place").length > 0,
    tiles: all("buy-tile").map(({ message }) => message.args!.tile as Message),
    sequenceB: all("sequence-b").length > 0,
    passed: all("pass").length > 0,
    /** Whether Hal turned a card and could use neither half. */
    foundNoDie: all("hal-card").some(({ message }) => !message.args?.half),
    rolled,
    /** The index of the rolled die that went into the locker, or -1. */
    locked: rolled.findIndex((die) => locked.some((other) => isSame(die, other))),
    net: seat === null ? [] : netOf(lines, seat).filter(({ of }) => !isHal || of === "vp"),
    /** The VP that others have gained, as an owner does from a visit. */
    othersVp: [...others].flatMap((other) => {
      const vp = netOf(lines, other).find(({ of }) => of === "vp");
      return vp && vp.n > 0 ? { seat: other, vp } : [];
    }),
  };
}

export type Summary = ReturnType<typeof summaryOf>;
