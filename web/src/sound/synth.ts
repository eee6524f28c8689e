/** Makes a recipe's sound with Web Audio's nodes. */
import type { Layer, Recipe } from "./recipes";

const VOLUME = 1.4;
const NOISE_S = 1;
/** The part of its level at which a layer is cut off. It is too faint to click. */
const FAINT = 0.004;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Returns the context's white noise, which is made the first time. */
export function noiseOf(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, NOISE_S * context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;
    noises.set(context, noise);
  }
  return noise;
}

/** Returns a number from -1 to 1. */
const wobble = () => Math.random() * 2 - 1;

/**
 * Plays a recipe at a time on the context's clock, raised by some semitones, and never quite the
 * same twice. Returns the node that all of it goes through.
 */
export function synthesise(context: BaseAudioContext, recipe: Recipe, when: number, raised = 0) {
  const out = new GainNode(context, { gain: VOLUME * (1 + 0.1 * wobble()) });
  const pitch = 2 ** ((raised + recipe.stray * wobble()) / 12);
  const pace = 1 + 0.08 * recipe.stray * wobble();
  for (const layer of recipe.layers) addLayer(out, layer, when + layer.at * pace, pitch);
  out.connect(context.destination);
  return out;
}

function addLayer(out: GainNode, layer: Layer, start: number, pitch: number) {
  const { context } = out;
  const { wave, hz, to, q, attack, length, level } = layer;
  const end = start + length;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, start + attack);
  // What swells slowly lingers before it dies, and what is struck dies at once.
  if (attack > 0.03) envelope.gain.linearRampToValueAtTime(level / 3, (start + attack + end) / 2);
  envelope.gain.exponentialRampToValueAtTime(level * FAINT, end);
  envelope.connect(out);

  const frequency = hz * pitch;
  const voice =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass", frequency, Q: q })
      : new OscillatorNode(context, { type: wave, frequency });
  if (to) {
    voice.frequency.setValueAtTime(frequency, start);
    voice.frequency.exponentialRampToValueAtTime(to * pitch, end);
  }
  voice.connect(envelope);

  if (voice instanceof OscillatorNode) {
    voice.start(start);
    voice.stop(end);
  } else {
    const noise = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    // One band alone lets through a hiss that soon tires the ear.
    noise.connect(new BiquadFilterNode(context, { frequency: 5000, Q: -3 })).connect(voice);
    noise.start(start, Math.random() * NOISE_S);
    noise.stop(end);
  }
}
