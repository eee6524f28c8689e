import type { Change } from "../motion/events";
import { pace } from "../motion/speed.svelte";
import { soundtrack } from "./soundtrack";
import { play, tableSounds } from "./speaker";

/** At the instant speed a change has one sound, and only if none has come for so long. */
const INSTANT_GAP_MS = 220;
/** A frame is drawn for about this long after it begins, and synthesis would compete with that. */
const DRAWING_MS = 45;
/** More sounds than this cannot all be still to end. */
const MOST_KEPT = 32;

/** Plays the sounds of a table's changes, in step with their animations. */
export class Accompanist {
  #cuts: (() => void)[] = [];
  #frame = 0;
  #timer: number | undefined;
  #last = -Infinity;

  /** Sounds a change once it has been painted, or falls silent for null. */
  follow(change: Change | null) {
    if (!change || document.hidden || !tableSounds.value) return this.hush();
    // Of two changes in one frame, only the second is seen.
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#timer = setTimeout(() => this.#sound(change), DRAWING_MS);
    });
  }

  hush() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    for (const cut of this.#cuts.splice(0)) cut();
  }

  #sound(change: Change) {
    const instant = !pace.pause;
    if (instant && performance.now() - this.#last < INSTANT_GAP_MS) return;
    const all = soundtrack(change, pace.flight);
    const notes = instant ? all.slice(0, 1).map(({ sound }) => ({ sound, after: 0 })) : all;
    if (notes.length) this.#last = performance.now();
    const cuts = notes.map(({ sound, after }) =>
      play(sound, { after: Math.max(0, after - DRAWING_MS) }),
    );
    this.#cuts = [...this.#cuts, ...cuts.reverse()].slice(-MOST_KEPT);
  }
}
