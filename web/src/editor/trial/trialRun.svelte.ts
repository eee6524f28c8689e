import { backend } from "../../backend";
import type { TrialAnswer } from "../../backend/trials";
import { msg } from "../../language/messages";
import { withPassphrase } from "../../online/create.svelte";
import { AsyncAction } from "../../ui/asyncAction.svelte";

/** The trial of one pack file. It asks for step after step, while it is wanted and on show. */
export class TrialRun {
  readonly action = new AsyncAction();
  readonly file: string;
  playing = $state(true);
  #answer = $state.raw<TrialAnswer | null>(null);
  #shown = false;

  constructor(file: string) {
    this.file = file;
  }

  get report() {
    return this.#answer?.report ?? null;
  }

  /** The number of games at which playing on would stop, or null if there is none to give. */
  get goal() {
    const { report } = this;
    return report && (report.games < report.goal ? report.goal : report.next_goal);
  }

  /** Goes on from where it was last hidden. Returns the function that hides it. */
  show() {
    this.#shown = true;
    if (this.playing) this.play();
    return () => void (this.#shown = false);
  }

  play() {
    this.playing = true;
    return this.action.run(async () => {
      try {
        while (this.playing && this.#shown) await this.#step();
      } catch (error) {
        this.playing = false;
        throw error;
      }
    });
  }

  stop() {
    this.playing = false;
  }

  async #step() {
    const answer = await withPassphrase(
      (passphrase) => backend.tryPack(this.file, this.#answer?.tally ?? null, passphrase),
      msg("trial-passphrase-about"),
    );
    if (answer) this.#answer = answer;
    if (!answer || answer.report.games === answer.report.goal) this.stop();
  }
}

/** A few are kept, so that undoing an edit brings its report back. */
const KEPT = 4;
let recent: TrialRun[] = [];

/** Returns the file's trial: an earlier one if it is kept, and otherwise a new one. */
export function trialOf(file: string) {
  const run = recent.find((earlier) => earlier.file === file) ?? new TrialRun(file);
  recent = [run, ...recent.filter((other) => other !== run)].slice(0, KEPT);
  return run;
}
