/**
 * Plays cues on the page. It measures where pieces were just before the page is redrawn, and where
 * they are just before it is painted. The new position is there, and takes clicks, all the while.
 */
import { flushSync } from "svelte";
import type { Table } from "../play/table.svelte";
import { choreograph } from "./choreography";
import { type Accent, type Cue, type Flight, flightTime, type Shift, TRAVEL } from "./cues";
import type { Change, Kind } from "./events";
import { type Ghost, ringOver, sizeOf } from "./ghosts";
import { driftFrames, flightFrames, type Stop } from "./paths";
import { pace } from "./speed.svelte";
import { type Box, facesOf, SpotBoxes } from "./spotBoxes";
import { advance, copyRearStrip } from "./voyage";

const SHIFT_MS = 280;
const NOD_MS = 240;
const FLIP_MS = 380;
/** Sprites that fade in are made this much later, so that the new position is drawn first. */
const LEAD_MS = 70;
const EASED = { easing: "ease-out", fill: "backwards" } as const;

/** On a phone, the tab to turn to for an event. Of several, the first here is chosen. */
const SIGHTS: [kinds: Kind[], spot: string][] = [
  [["advance", "fly", "place", "activate"], "space"],
  [["action", "ravager", "destroy", "buy-tile", "repair-action", "repair-die"], "frigate"],
];

const inSight = ([first]: Keyframe[]) => first.opacity === 1;

export class Animator {
  ghosts = $state.raw<Ghost[]>([]);

  readonly #table: Table;
  readonly #layer: HTMLElement;
  /** What is running on the table's own elements. */
  #motions: Animation[] = [];
  #frame = 0;
  #timer: number | undefined;
  #stretch = 1;

  constructor(table: Table, layer: HTMLElement) {
    this.#table = table;
    this.#layer = layer;
  }

  /**
   * Animates a change, or stops everything for null. Call it while the old position still shows.
   */
  play(change: Change | null) {
    if (!change || document.hidden) return this.stop();
    this.#follow(change);
    this.#stretch = pace.flight;
    if (!this.#stretch || this.#table.sheet) return this.stop();

    const cues = choreograph(change);
    const advanced = change.after.voyage.advances > change.before.voyage.advances;
    if (advanced && change.backwards) return this.stop();
    const old = this.#measure();
    const origins = cues.map((cue) => ("from" in cue ? old.find(cue.from) : null));
    const ranks = old.ranked();
    const rear = advanced ? copyRearStrip() : null;

    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#settle();
      // All is measured before anything moves.
      const now = this.#measure();
      const starts = cues.map((cue, n) => this.#prepare(cue, origins[n], now));
      for (const [piece, to] of now.ranked()) this.#slide(piece, ranks.get(piece) ?? to, to, 0);
      if (advanced) this.#motions.push(...advance(rear, change.after.space.length, this.#stretch));
      const ghosts = starts.flatMap((start) => start?.() ?? []);
      this.#launch(ghosts.filter(({ frames }) => inSight(frames)));
      const later = ghosts.filter(({ frames }) => !inSight(frames));
      this.#timer = setTimeout(() => this.#launch(later), LEAD_MS);
    });
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#settle();
    if (this.ghosts.length) this.ghosts = [];
  }

  dismiss(ghost: Ghost) {
    this.ghosts = this.ghosts.filter((other) => other !== ghost);
  }

  #launch(ghosts: Ghost[]) {
    if (ghosts.length) flushSync(() => (this.ghosts = [...this.ghosts, ...ghosts]));
  }

  #settle() {
    clearTimeout(this.#timer);
    for (const motion of this.#motions.splice(0)) motion.cancel();
  }

  #measure() {
    return new SpotBoxes(this.#layer, this.#table.near.seat);
  }

  /** Turns a phone to the tab where another's turn plays out, or where one's own Mission lands. */
  #follow({ events, backwards }: Change) {
    const landing = !backwards && events.some(({ kind }) => kind === "place");
    if (!this.#table.playback.caption && !(landing && this.#table.state.moves.length)) return;
    const sight = SIGHTS.find(([kinds]) => events.some(({ kind }) => kinds.includes(kind)));
    if (sight) this.#table.reveal(sight[1]);
  }

  /** Measures a cue's ends, and returns the function that starts it. */
  #prepare(cue: Cue, origin: Box | null, now: SpotBoxes): (() => Ghost | void) | null {
    if (cue.kind === "flight") return this.#flight(cue, origin, now);
    return cue.kind === "shift" ? this.#shift(cue, origin, now) : this.#accent(cue, now);
  }

  #flight(flight: Flight, origin: Box | null, now: SpotBoxes) {
    const { piece, via = [], copy } = flight;
    // The tab that has just been turned to may show where it comes from.
    const from = origin?.exact ? origin : (now.exactly(flight.from) ?? origin);
    const to = flight.to === null ? null : now.find(flight.to, copy);
    if (!from || (flight.to !== null && !to) || to?.element === from.element) return null;
    // Between two things that are out of sight, only a card for one's own hand is worth showing.
    const unseen = !from.exact && !to?.exact;
    if (unseen && !(piece.kind === "mission" && flight.lands)) return null;

    const stop = (box: Box): Stop => ({ x: box.x, y: box.y, scale: sizeOf(piece, box) });
    const stops = [from, ...via.flatMap((spot) => now.exactly(spot) ?? []), to ?? []].flat();
    const rolls = piece.kind === "die" && !!piece.rolling;
    const manner = { waits: !!flight.leaves && from.exact, rolls, soars: unseen };
    const duration = flightTime(flight, stops.length - 2) * this.#stretch;
    const delay = flight.at * this.#stretch;
    const frames = to ? flightFrames(stops.map(stop), manner) : driftFrames(stop(from), manner);

    return (): Ghost => {
      const landing = (inSight(frames) ? 0 : LEAD_MS) + delay + duration * TRAVEL;
      if (to?.exact && flight.lands) this.#hide(to.element, landing);
      else if (to?.small) this.#nod(to.element, landing);
      return { piece, frames, timing: { duration, delay } };
    };
  }

  #shift({ to: spot, at }: Shift, from: Box | null, now: SpotBoxes) {
    const to = now.exactly(spot);
    if (!from?.exact || !to) return null;
    return () => facesOf(to.element).forEach((face) => this.#slide(face, from, to, at));
  }

  #accent({ kind, to: spot, at }: Accent, now: SpotBoxes) {
    const box = now.exactly(spot);
    const delay = at * this.#stretch;
    if (!box || box.hidden) return null;
    if (kind !== "flip") return () => ringOver(box, kind, delay, this.#stretch);
    const axis = box.width > 2 * box.height ? "X" : "Y";
    const transform = [90, 0].map((angle) => `perspective(400px) rotate${axis}(${angle}deg)`);
    return () => this.#animate(box.element, { transform }, FLIP_MS * this.#stretch, delay);
  }

  #slide(element: Element, from: Box, to: Box, at: number) {
    const [x, y] = [from.x - to.x, from.y - to.y];
    if (Math.hypot(x, y) < 1) return;
    const transform = [`translate(${x}px, ${y}px)`, "none"];
    const timing = { duration: SHIFT_MS * this.#stretch, delay: at * this.#stretch };
    this.#motions.push(element.animate({ transform }, { ...timing, ...EASED }));
  }

  /** Hides a piece until its sprite lands. Animating the opacity would redraw its whole panel. */
  #hide(spot: Element, until: number) {
    this.#animate(spot, { visibility: ["hidden", "hidden"] }, 0, until);
  }

  /**
   * Makes a counter pulse as something lands. A plain delay would cost a layer in the busiest
   * frame.
   */
  #nod(spot: Element, at: number) {
    const wait = spot.animate(null, { delay: at });
    wait.onfinish = () => this.#animate(spot, { scale: [1, 1.22, 1] }, NOD_MS);
    this.#motions.push(wait);
  }

  #animate(spot: Element, frames: PropertyIndexedKeyframes, duration: number, delay = 0) {
    for (const face of facesOf(spot)) {
      this.#motions.push(face.animate(frames, { duration, delay, ...EASED }));
    }
  }
}
