/** Gathers the cues of one change in order, and knows where its two views show things. */
import type { CardColour, Die, View } from "../api/types";
import { type Accent, type Cue, type Flight, LANDING_MS, type Sprite } from "./cues";
import type { Good } from "./events";

const NEXT_EVENT_MS = 130;
const NEXT_PIECE_MS = 60;
/** However much happens, everything is under way by then. */
const LAST_START_MS = 480;
/** Any more pieces of one kind would only be a blur. */
const MOST_PIECES = 5;

export const DEBRIS: Sprite = { kind: "debris" };
export const RESOURCE: Sprite = { kind: "resource" };
export const RAVAGER_CARD: Sprite = { kind: "back", colour: "ravager" };

export const dieSpot = (seat: number, { colour, value, counts_as }: Die) =>
  `die:${seat}:${colour}:${value}:${counts_as}`;
export const deckOf = (colour: CardColour) =>
  colour === "ravager" ? "ravager-deck" : `mission-deck:${colour}`;

/** Returns the spot where the die of this turn lies. */
function seatOfDie({ taken_die }: View): string | null {
  if (!taken_die) return null;
  return taken_die.action ? `emblem:${taken_die.action}` : taken_die.hex ? "used-die" : "taken-die";
}

export class CueBuilder {
  readonly before: View;
  readonly after: View;
  readonly #cues: Cue[] = [];
  #now = 0;
  /** The spot that goods come from and go to: the tile, Mission or action at work. */
  cause: string;
  /** The die of this turn, and where it sets off from. */
  #taken: { die: Die; from: string } | null;

  constructor(before: View, after: View) {
    this.before = before;
    this.after = after;
    this.cause = seatOfDie(before) ?? "prompt";
    this.#taken = before.taken_die && { die: before.taken_die.die, from: this.cause };
  }

  /** Runs `move`, which adds one event's cues, and makes later cues start after them. */
  next(move: () => void) {
    const cues = this.#cues.length;
    move();
    if (this.#cues.length > cues) this.#now += NEXT_EVENT_MS;
  }

  finish(): Cue[] {
    const squeeze = Math.min(1, LAST_START_MS / Math.max(...this.#cues.map(({ at }) => at), 1));
    this.#lay(seatOfDie(this.after));
    return this.#cues.map((cue) => ({ ...cue, at: cue.at * squeeze }));
  }

  /** Notes the die of a new turn, and sends back the last turn's if the same move held one. */
  take(die: Die, from: string) {
    this.#lay(null);
    this.#taken = { die, from };
  }

  /** Sends the die of this turn to a spot, or else back to its supply. */
  #lay(spot: string | null) {
    if (!this.#taken || this.#taken.from === spot) return;
    const { die, from } = this.#taken;
    const manner = { leaves: true, lands: !!spot, at: 0 };
    this.fly({ kind: "die", die }, from, spot ?? `supply:${die.colour}`, manner);
  }

  fly(piece: Sprite, from: string, to: string | null, more: Partial<Flight> = {}) {
    this.#cues.push({ kind: "flight", piece, from, to, at: this.#now, ...more });
  }

  /** Sends one thing after another, all within the same event. */
  each<T>(things: T[], send: (thing: T, n: number) => void) {
    things.forEach((thing, n) => {
      if (n) this.#now += NEXT_PIECE_MS;
      send(thing, n);
    });
  }

  stream(count: number, piece: Sprite, from: string, to: string) {
    this.each(Array(Math.min(count, MOST_PIECES)).fill(piece), () => this.fly(piece, from, to));
  }

  accent(kind: Accent["kind"], to: string, delay = 0) {
    this.#cues.push({ kind, to, at: this.#now + delay });
  }

  /** Makes the next cues come from `spot`, once the piece on its way there has landed. */
  reach(spot: string) {
    this.cause = spot;
    this.#now += LANDING_MS - NEXT_EVENT_MS;
  }

  /** Lights the spot from which the next gains come. */
  work(spot: string, kind: Accent["kind"] = "glow") {
    this.cause = spot;
    this.accent(kind, spot);
  }

  hit(piece: Sprite, from: string, to: string) {
    this.fly(piece, from, to);
    this.accent("alarm", to, LANDING_MS);
  }

  /** Returns the sprite and the spot of a card in a hand, face up only if that hand is showing. */
  card(view: View, seat: number, colour: CardColour, id?: string) {
    const { hand, role } = view.players[seat];
    const card = hand && [...hand.missions, ...hand.drawn].find((card) => card.id === id);
    if (card) return { piece: { kind: "mission", card } as const, spot: `card:${id}`, seen: true };
    const pile = hand?.ravagers.length && colour === "ravager" ? "card:ravager" : `hand:${seat}`;
    const spot = role === "hal" ? deckOf(colour) : pile;
    return { piece: { kind: "back", colour } as const, spot, seen: false };
  }

  placed(view: View, id: string) {
    const hex = view.space.flatMap(({ hexes }) => hexes).find((hex) => hex.mission?.card.id === id);
    return hex && { card: hex.mission!.card, spot: `mission:${hex.strip}:${hex.lane}` };
  }

  goods(seat: number, goods: Partial<Record<Good, number>>, gained: boolean) {
    const counters: Record<Good, [Sprite, string]> = {
      resource: [RESOURCE, `resources:${seat}`],
      debris: [DEBRIS, `debris:${seat}`],
      ship: [{ kind: "ship", seat }, `ships:${seat}`],
      robot: [{ kind: "robot", seat }, `break-room:${seat}`],
      "ravager-card": [RAVAGER_CARD, this.card(this.before, seat, "ravager").spot],
    };
    this.each(Object.entries(goods), ([good, n]) => {
      const [piece, counter] = counters[good as Good];
      this.stream(n, piece, gained ? this.cause : counter, gained ? counter : this.cause);
    });
  }

  /** Returns the spot of a player's die, which is the locker only if they have no other like it. */
  dieOf(view: View, seat: number, die: Die) {
    const spot = dieSpot(seat, die);
    const { dice, locker } = view.players[seat];
    const inLocker = locker && dieSpot(seat, locker) === spot;
    return inLocker && !dice.some((one) => dieSpot(seat, one) === spot) ? `locker:${seat}` : spot;
  }
}
