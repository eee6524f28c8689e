/**
 * What each sound is made of. Times are in seconds, and pitches in hertz. All the notes are from the
 * scale of D, so that sounds which meet do not clash.
 */

/** A tone, or a band of noise, that rises to its `level` in `attack` and then dies away. */
export interface Layer {
  wave: "sine" | "triangle" | "noise";
  hz: number;
  /** The pitch that it glides to. */
  to?: number;
  /** How narrow a band of noise is. */
  q?: number;
  at: number;
  attack: number;
  length: number;
  level: number;
}

export interface Recipe {
  layers: Layer[];
  /** How far its pitch strays from one hearing to the next, in semitones. */
  stray: number;
  /** The least time between two of it. */
  gap: number;
}

/** Returns the pitch that is so many semitones above the D by middle C. */
const note = (semitones: number) => 293.66 * 2 ** (semitones / 12);

function tone(at: number, hz: number, length: number, level: number, more?: Partial<Layer>): Layer {
  return { wave: "sine", at, hz, length, level, attack: 0.004, ...more };
}

function hiss(at: number, hz: number, length: number, level: number, more?: Partial<Layer>): Layer {
  return { wave: "noise", at, hz, length, level, attack: 0.002, q: 1.2, ...more };
}

/** Something hard that meets the table: the click of its edge, and the note of its body. */
const knock = (at: number, hz: number, level: number) => [
  hiss(at, hz * 3.4, 0.035, level * 1.6, { q: 2.5 }),
  tone(at, hz, 0.07, level * 0.6, { to: hz * 0.82, attack: 0.002 }),
];

const bell = (at: number, semitones: number, length: number, level: number) => [
  tone(at, note(semitones), length, level),
  tone(at, note(semitones + 19), length / 3, level / 6),
];

/** A note that swells. Its two tones are a little apart, which makes it shimmer. */
const swell = (at: number, semitones: number, length: number, level: number) =>
  [0.998, 1.002].map((apart, n) =>
    tone(at, note(semitones) * apart, length, n ? level / 2 : level, {
      wave: "triangle",
      attack: length * 0.3,
    }),
  );

const thud = (at: number, level: number) => [
  tone(at, 230, 0.3, level, { to: 95, wave: "triangle" }),
  hiss(at, 520, 0.16, level * 1.5, { to: 220 }),
];

const thing = (gap: number, ...layers: Layer[]): Recipe => ({ layers, stray: 1.2, gap });
const music = (gap: number, ...layers: Layer[]): Recipe => ({ layers, stray: 0, gap });

/** The sounds, from the most telling to the least. In a crowd, the later ones give way. */
export const RECIPES = {
  turn: music(
    0,
    ...[14, 21].map((pitch, n) =>
      tone(n * 0.13, note(pitch), 0.7, 0.16, { wave: "triangle", attack: 0.015 }),
    ),
  ),
  spes: music(
    4,
    hiss(0, 1500, 2.2, 0.09, { to: 260, attack: 0.5 }),
    ...[-12, -5, 4].flatMap((pitch, n) => swell(0.2 + n * 0.3, pitch, 3.8 - n * 0.3, 0.04)),
    ...[12, 14, 16, 19, 24].flatMap((pitch, n) => bell(1.3 + n * 0.24, pitch, 1.7, 0.05)),
  ),
  overrun: music(
    4,
    hiss(0, 240, 2.2, 0.16, { to: 900, attack: 1.1, q: 3 }),
    ...[-12, -5, 3].flatMap((pitch) => swell(0.1, pitch, 3.6, 0.032)),
    ...[1.3, 1.62, 1.9].flatMap((at) => thud(at, 0.09)),
    ...[7, 3, 0].flatMap((pitch, n) => bell(2.2 + n * 0.36, pitch, 1.2, 0.055)),
  ),
  victory: music(
    1,
    ...[7, 12, 16, 19, 24].flatMap((pitch, n) => bell(n * 0.085, pitch, 1.3, 0.05)),
    ...swell(0, 0, 1.4, 0.035),
  ),
  defeat: music(1, ...[7, 2, 0].flatMap((pitch, n) => bell(n * 0.17, pitch, 1.1, 0.06))),
  hurry: music(2, ...[0, 0.22, 0.44].flatMap((at) => bell(at, 19, 0.2, 0.045))),
  lastRounds: music(2, ...bell(0, 0, 1.3, 0.08), ...bell(0.3, 7, 1.3, 0.07)),
  advance: {
    ...thing(
      0.8,
      hiss(0, 260, 0.95, 0.32, { to: 900, attack: 0.36 }),
      tone(0, note(-12), 0.95, 0.05, { to: note(-5), wave: "triangle", attack: 0.32 }),
      tone(0.1, note(0), 0.8, 0.022, { to: note(7), attack: 0.3 }),
    ),
    stray: 0.3,
  },
  ravager: thing(
    0.3,
    hiss(0, 1300, 0.45, 0.13, { to: 380, attack: 0.14, q: 4 }),
    ...[1, 1.06].map((apart) =>
      tone(0, 262 * apart, 0.48, 0.04, { to: 139 * apart, wave: "triangle", attack: 0.12 }),
    ),
  ),
  destroy: thing(
    0.3,
    tone(0, 1050, 0.16, 0.05, { to: 260, wave: "triangle" }),
    hiss(0.1, 900, 0.36, 0.24, { to: 200, attack: 0.01 }),
  ),
  // The bounces come closer and closer, as those of the die on the screen do.
  roll: thing(
    0.11,
    ...knock(0, 640, 0.13),
    ...knock(0.15, 720, 0.1),
    ...knock(0.26, 610, 0.07),
    ...knock(0.33, 690, 0.045),
    ...knock(0.375, 660, 0.025),
  ),
  flight: thing(
    0.3,
    hiss(0, 420, 0.5, 0.17, { to: 1500, attack: 0.2, q: 2.2 }),
    tone(0, 220, 0.46, 0.018, { to: 392, attack: 0.18 }),
  ),
  tile: thing(0.08, ...knock(0, 330, 0.14), ...knock(0.035, 390, 0.04)),
  card: thing(0.08, hiss(0, 1500, 0.07, 0.17, { to: 800, q: 0.8 }), tone(0, 190, 0.06, 0.05)),
  die: thing(0.08, ...knock(0, 600, 0.12), ...knock(0.055, 660, 0.035)),
  hit: thing(0.14, ...thud(0, 0.08)),
  draw: thing(0.09, hiss(0, 1300, 0.17, 0.09, { to: 3000, attack: 0.06 })),
  flip: thing(0.12, hiss(0, 2400, 0.05, 0.07, { attack: 0.015 }), hiss(0.07, 1300, 0.05, 0.13)),
  slide: thing(0.2, hiss(0, 650, 0.24, 0.11, { to: 950, attack: 0.08, q: 1.6 })),
  undo: thing(0.1, hiss(0, 1700, 0.16, 0.08, { to: 600, attack: 0.05 })),
  score: music(0.16, ...bell(0, 19, 0.38, 0.03)),
  count: music(0.1, ...bell(0, 7, 0.3, 0.06)),
  token: thing(0.1, ...knock(0, 900, 0.045)),
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof RECIPES;

const RANKED = Object.keys(RECIPES);

/** Returns a sound's place among them all, from 0 for the most telling. */
export const rankOf = (sound: Sound) => RANKED.indexOf(sound);

export const lengthOf = (sound: Sound) =>
  Math.max(...RECIPES[sound].layers.map(({ at, length }) => at + length));
