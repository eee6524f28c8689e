/** The sound that announces a turn, for those who ask for it. */
import { ring, wake } from "../../sound/speaker";
import { Persisted } from "../../ui/persisted.svelte";

const wanted = new Persisted("turn-sound", false);

export const turnSound = {
  get on(): boolean {
    return wanted.value;
  },

  set on(on: boolean) {
    wanted.value = on;
    turnSound.play();
  },

  /** Readies the sound. Call it on a press, since a browser lets no page make a sound before one. */
  prime() {
    if (wanted.value) wake();
  },

  play() {
    if (wanted.value) ring("turn");
  },
};
