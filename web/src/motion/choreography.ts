/** Turns what happened into what is to move. It knows where things lie, and no rule. */
import { hexSpot } from "../play/spots";
import { type Cue, LANDING_MS, type Sprite, reversed } from "./cues";
import type { Change, GameEvent, Kind } from "./events";
import { DEBRIS, deckOf, dieSpot, RAVAGER_CARD, RESOURCE, CueBuilder } from "./cueBuilder";
import { tileCues } from "./tiles";

const RAVAGER: Sprite = { kind: "ravager" };
const LEAVES = { leaves: true };

export function choreograph({ before, after, events, backwards }: Change): Cue[] {
  const builder = new CueBuilder(before, after);
  const move = <K extends Kind>(event: GameEvent<K>) => MOVERS[event.kind](builder, event);
  for (const event of events) builder.next(() => move(event));
  const cues = [...builder.finish(), ...tileCues(before, after, events)];
  return backwards ? reversed(cues) : cues;
}

function returnDice(s: CueBuilder, { seat, returned }: GameEvent<"sequence-b" | "return-dice">) {
  for (const die of returned) {
    s.fly({ kind: "die", die }, s.dieOf(s.before, seat, die), `supply:${die.colour}`);
  }
  s.cause = `dice:${seat}`;
}

/** Stands for an event that flies no piece. */
const nothing = () => {};

/** Adds the cues for each kind of event. */
const MOVERS: { [K in Kind]: (s: CueBuilder, event: GameEvent<K>) => void } = {
  "play-card"(s, { seat, colour, slot, card }) {
    const { piece, spot, seen } = s.card(s.before, seat, colour, card);
    s.fly(piece, spot, `slot:${seat}:${slot}`, { leaves: seen, lands: true });
  },
  draw(s, { seat, colour, count, cards }) {
    s.each(cards ?? Array<undefined>(count).fill(undefined), (id?: string) => {
      const { piece, spot, seen } = s.card(s.after, seat, colour, id);
      s.fly(piece, deckOf(colour), spot, { lands: seen });
    });
  },
  keep(s, { seat, card: kept }) {
    for (const card of s.before.players[seat].hand?.drawn ?? []) {
      if (card.id !== kept) s.fly({ kind: "mission", card }, `card:${card.id}`, null, LEAVES);
    }
  },
  discard(s, { seat, colour, card }) {
    const { piece, spot, seen } = s.card(s.before, seat, colour, card);
    s.fly(piece, spot, deckOf(colour), { leaves: seen });
  },
  place(s, { seat, card: id, hex }) {
    const placed = s.placed(s.after, id);
    if (!placed) return;
    const { card } = placed;
    const { spot, seen } = s.card(s.before, seat, card.colour, id);
    s.fly({ kind: "mission", card }, spot, placed.spot, { leaves: seen, lands: true });
    s.fly({ kind: "robot", seat }, `break-room:${seat}`, hexSpot(hex));
    s.reach(hexSpot(hex));
  },
  activate(s, { hex }) {
    s.accent("glow", hexSpot(hex), LANDING_MS);
    s.reach(hexSpot(hex));
  },
  "owners-use"(s, { card }) {
    s.work(s.placed(s.after, card)?.spot ?? s.cause);
  },
  "eject-mission"(s, { seat, card: id }) {
    const placed = s.placed(s.before, id);
    if (!placed) return;
    const { card, spot } = placed;
    s.fly({ kind: "mission", card }, spot, `place:${seat}:${card.colour}`);
    s.cause = spot;
  },
  payout(s, { card: id }) {
    for (const { seat, places } of s.after.players) {
      const place = places.find(({ missions }) => missions.some((card) => card.id === id));
      if (place) s.work(`place:${seat}:${place.colour}`);
    }
  },
  "clear-board"(s, { seat }) {
    const { slots, grid } = s.before.players[seat];
    slots.forEach((slot, n) => {
      if (slot) s.fly({ kind: "back", colour: slot.colour }, `slot:${seat}:${n}`, null, LEAVES);
    });
    grid.forEach((cell, n) => cell?.debris && s.fly(DEBRIS, `cell:${seat}:${n}`, `debris:${seat}`));
  },
  "hal-card": (s) => s.accent("flip", "hal-card"),

  "take-die"(s, { seat, die, owner }) {
    s.take(die, s.dieOf(s.before, owner, die));
    s.cause = `dice:${owner}`;
    if (owner !== seat) s.fly(RESOURCE, `resources:${seat}`, `resources:${owner}`);
  },
  "turn-die"(s, { seat }) {
    s.fly(DEBRIS, `debris:${seat}`, "taken-die");
    s.accent("flip", "taken-die");
  },
  "change-die"(s, { owner, to }) {
    const taken = [s.before, s.after].map(
      ({ taken_die }) => taken_die && dieSpot(0, taken_die.die),
    );
    s.accent("flip", taken[0] === taken[1] ? s.dieOf(s.after, owner, to) : "taken-die");
  },
  lock(s, { seat, die, paid }) {
    const locker = `locker:${seat}`;
    s.fly({ kind: "die", die }, dieSpot(seat, die), locker, { leaves: true, lands: true });
    if (paid) s.fly(RESOURCE, `resources:${seat}`, locker);
  },
  "sequence-b": returnDice,
  "return-dice": returnDice,
  roll(s, { seat, dice }) {
    const spots = dice.map((die) => dieSpot(seat, die));
    s.each(dice, (die, n) => {
      const copy = spots.slice(0, n).filter((spot) => spot === spots[n]).length;
      const piece = { kind: "die", die, rolling: true } as const;
      s.fly(piece, `supply:${die.colour}`, spots[n], { lands: true, copy });
    });
  },
  action(s, { action }) {
    s.accent("glow", `action:${action}`, LANDING_MS);
    s.reach(`emblem:${action}`);
  },

  fire: (s, { seat, cell }) => s.work(`cell:${seat}:${cell}`),
  cube(s, { seat, cell }) {
    s.fly(DEBRIS, s.cause, `cell:${seat}:${cell}`);
    s.work(`cell:${seat}:${cell}`);
  },
  "turn-tile": (s, { seat, cell }) => s.work(`cell:${seat}:${cell}`, "flip"),
  slide: (s, { seat, slot }) => s.accent("glow", `slot:${seat}:${slot}`),

  gain: (s, { seat, goods }) => s.goods(seat, goods, true),
  pay: (s, { seat, goods }) => s.goods(seat, goods, false),
  score(s, { seat, vp }) {
    if (vp > 0) s.fly({ kind: "vp", n: vp }, s.cause, `vp:${seat}`);
    else s.fly({ kind: "vp", n: vp }, `vp:${seat}`, null);
  },
  "move-robot"(s, { seat, colour, inward }) {
    const ends = [`break-room:${seat}`, `workstation:${colour}`];
    const [from, to] = inward ? ends : ends.reverse();
    s.fly({ kind: "robot", seat }, from, to);
  },
  "neutral-leaves": (s, { seat, colour }) =>
    s.fly({ kind: "robot", seat }, `workstation:${colour}`, null),

  fly(s, { seat, launched, path }) {
    if (path.length < 2 && s.before.decision?.ship) return;
    const berth = (hex: number[]) => `ship:${hex.join(":")}:${seat}`;
    // A new ship stands on its first hex while its owner chooses where it goes.
    const stored = launched && !s.before.decision?.ship;
    const from = stored ? `ships:${seat}` : launched ? hexSpot(path[0]) : berth(path[0]);
    const way = { via: path.slice(stored ? 0 : 1, -1).map(hexSpot), leaves: !stored, lands: true };
    s.fly({ kind: "ship", seat }, from, berth(path.at(-1)!), way);
  },
  "eject-ships": (s, { seat, ships }) =>
    s.stream(ships, { kind: "robot", seat }, "strip:0", `robot-supply:${seat}`),

  ravager(s, { action }) {
    s.cause = `stack:${action}`;
    const lands = !s.before.actions[action - 1].ravagers.length;
    s.fly(RAVAGER, "ravager-deck", s.cause, { lands });
    s.accent("alarm", s.cause, LANDING_MS);
  },
  "stack-full": (s, { action }) => s.hit(RAVAGER, "ravager-deck", `stack:${action}`),
  penalty(s, { seat, action, penalty }) {
    s.work(`stack:${action}`, "alarm");
    if (penalty === "capture") s.goods(seat, { robot: 1 }, false);
    if (penalty === "lose-ravager") s.goods(seat, { "ravager-card": 1 }, false);
  },
  "damage-action"(s, { action }) {
    // A Ravager that lands brings its cube with it.
    const landing = s.cause === `stack:${action}`;
    s.hit(DEBRIS, landing ? "ravager-deck" : s.cause, `damage:${action}`);
  },
  "damage-die": (s, { colour }) => s.hit(DEBRIS, s.cause, `supply:${colour}`),
  // A cube waits on the die's action until its owner says where it goes.
  "repair-action": (s, { action }) => s.fly(DEBRIS, `damage:${action}`, s.cause),
  "repair-die": (s, { colour }) => s.fly(DEBRIS, `supply:${colour}`, s.cause),
  destroy(s, { seat, action, cards, freed }) {
    s.work(`stack:${action}`);
    const hand = s.after.players[seat].hand ? "card:ravager" : `hand:${seat}`;
    s.stream(cards, RAVAGER_CARD, s.cause, hand);
    s.each(freed, (seat) => s.fly({ kind: "robot", seat }, s.cause, `break-room:${seat}`));
  },

  // `tileCues` finds where tiles go by comparing the two views, and `voyage.ts` slides the strips.
  "tile-enters": nothing,
  "buy-tile": nothing,
  "eject-tile": nothing,
  "place-tile": nothing,
  "sell-tile": nothing,
  advance: nothing,

  // Only the log tells of these. Any goods or VP that they bring have their own events.
  move: nothing,
  turn: nothing,
  "first-player": nothing,
  bonus: nothing,
  pass: nothing,
  "no-room": nothing,
  "hal-idle": nothing,
  comet: nothing,
  "end-triggered": nothing,
  "final-scoring": nothing,
  "game-over": nothing,
};
