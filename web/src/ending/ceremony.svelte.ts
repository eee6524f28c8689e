import { play } from "../sound/speaker";
import type { Sound } from "../sound/recipes";

/** How long the scene has the screen to itself. Its animations are timed to this. */
const SCENE_MS = 4200;
const FIRST_LINE_MS = 600;
const LINE_MS = 420;
/** However many lines there are, they are counted in this time. */
const LONGEST_COUNT_MS = 3800;
const SUSPENSE_MS = 800;
/** Each line sounds a step higher on this scale, in semitones. */
const SCALE = [0, 2, 5, 7, 9, 12, 14, 17];

interface Programme {
  theme: Sound;
  /** How many lines the score sheet has. */
  lines: number;
  verdict: Sound;
  /** The factor for the time that the count takes. */
  stretch: number;
}

/** The course of an ending: the scene, then the score line by line, and last the winner. */
export class Ceremony {
  phase = $state<"scene" | "count" | "told">("scene");
  /** How many lines have been counted. */
  counted = $state(0);

  readonly #programme: Programme;
  #timer: number | undefined;
  #cutTheme = () => {};

  constructor(programme: Programme) {
    this.#programme = programme;
  }

  /** Begins, and returns the function that breaks it off. */
  start() {
    this.#cutTheme = play(this.#programme.theme);
    this.#timer = setTimeout(() => {
      this.phase = "count";
      this.#after(FIRST_LINE_MS, () => this.#countLine());
    }, SCENE_MS);
    return () => this.#stop();
  }

  /** Tells the winner now. */
  finish() {
    if (this.phase === "told") return;
    this.#stop();
    this.phase = "told";
    play(this.#programme.verdict);
  }

  #countLine() {
    const { lines } = this.#programme;
    const step = Math.floor(this.counted * Math.min(1, SCALE.length / lines));
    play("count", { raised: SCALE[step] });
    if (++this.counted >= lines) this.#after(SUSPENSE_MS, () => this.finish());
    else this.#after(Math.min(LINE_MS, LONGEST_COUNT_MS / lines), () => this.#countLine());
  }

  #after(ms: number, next: () => void) {
    this.#timer = setTimeout(next, ms * this.#programme.stretch);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#cutTheme();
  }
}
