/** The page's one audio context, and the switch for the table's sounds. */
import { Persisted } from "../ui/persisted.svelte";
import { Crowd } from "./crowd";
import { RECIPES, type Sound } from "./recipes";
import { noiseOf, synthesise } from "./synth";

/** Making a context can hold the page up, so it waits until a press has long had its answer. */
const AFTER_PRESS_MS = 400;
/** A sound that starts in the past would lose its attack. */
const LEAD_S = 0.015;
const FADE_S = 0.03;

export const tableSounds = new Persisted("table-sounds", true);

const crowd = new Crowd();
/** Null once this browser has proved to have none. */
let context: AudioContext | null | undefined;
let timer: number | undefined;

/** Returns whether there has been a press. Before one, a browser allows no sound, and warns. */
const wasPressed = () => navigator.userActivation?.hasBeenActive ?? true;

function open() {
  if (context !== undefined || !wasPressed()) return context;
  try {
    context = new AudioContext();
    noiseOf(context);
  } catch {
    context = null;
  }
  return context;
}

/** Readies the speaker. Call it on every press, since Safari starts a context only during one. */
export function wake() {
  if (context === undefined && wasPressed()) timer ??= setTimeout(openWhenIdle, AFTER_PRESS_MS);
  else if (context && context.state !== "running") context.resume().catch(() => {});
}

function openWhenIdle() {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(open, { timeout: AFTER_PRESS_MS });
  else open();
}

/**
 * Plays one of the table's sounds after some milliseconds, if it is wanted and there is room for
 * it. Returns the function that cuts it short.
 */
export function play(sound: Sound, { after = 0, raised = 0 } = {}): () => void {
  // A context that is not running would keep every sound, and play them all as it starts.
  const audio = tableSounds.value && !document.hidden && context?.state === "running" && context;
  if (!audio) return () => {};
  const start = audio.currentTime + LEAD_S + after / 1000;
  const release = crowd.admit(sound, start, audio.currentTime);
  if (!release) return () => {};
  const { gain } = synthesise(audio, RECIPES[sound], start, raised);
  return () => {
    release();
    gain.setTargetAtTime(0, audio.currentTime, FADE_S);
  };
}

/** Plays a sound that the player has asked for, whatever the switch says, even in a hidden tab. */
export function ring(sound: Sound) {
  const audio = open();
  audio?.resume().then(
    () => synthesise(audio, RECIPES[sound], audio.currentTime + LEAD_S),
    () => {},
  );
}
