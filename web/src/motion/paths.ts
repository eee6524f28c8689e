/** The keyframes of a flight. They change only transform and opacity, which cost no layout. */
import { cubicInOut, cubicOut, sineInOut } from "svelte/easing";
import { TRAVEL } from "./cues";

/** A point of the stage, and how large a sprite is there. */
export interface Stop {
  x: number;
  y: number;
  scale: number;
}

export interface Manner {
  /** Whether it is in sight before it sets off, as a piece that has left its place must be. */
  waits: boolean;
  rolls: boolean;
  /** Whether it rises well clear of its ends, as it must between two tabs. */
  soars: boolean;
}

const FRAMES = 24;
/** Even a rival's tiny piece is shown at this scale on its way. */
const LIFTED = 1.1;
const BOWING = 50;
const SOARING = 190;

const mix = (a: number, b: number, t: number) => a + (b - a) * t;
const distance = (a: Stop, b: Stop) => Math.hypot(b.x - a.x, b.y - a.y);

/** Returns the point at time `t`: on an arc between two stops, or on straight legs through more. */
function pointAt(stops: Stop[], t: number, soars: boolean): [number, number] {
  const legs = stops.length - 1;
  const leg = Math.min(Math.floor(t * legs), legs - 1);
  const [a, b] = [stops[leg], stops[leg + 1]];
  const along = t * legs - leg;
  const height = soars ? SOARING : Math.min(distance(a, b) / 6, BOWING);
  // It bows downward near the top, so that it stays on the stage.
  const bow = legs > 1 ? 0 : Math.min(a.y, b.y) < 2 * BOWING ? height : -height;
  return [mix(a.x, b.x, along), mix(a.y, b.y, along) + bow * 4 * t * (1 - t)];
}

export function flightFrames(stops: Stop[], { waits, rolls, soars }: Manner): Keyframe[] {
  const [first, last] = [stops[0], stops.at(-1)!];
  const lean = Math.max(-9, Math.min((last.x - first.x) / 30, 9));
  const ease = rolls ? cubicOut : stops.length > 2 ? sineInOut : cubicInOut;
  const frames = Array.from({ length: FRAMES + 1 }, (_, n) => {
    const time = n / FRAMES;
    const t = ease(time);
    const [x, y] = pointAt(stops, t, soars);
    const aloft = Math.sin(Math.PI * t);
    const size = mix(first.scale, last.scale, t);
    const bounce = rolls ? Math.abs(Math.sin(3 * Math.PI * time)) * 26 * (1 - time) : 0;
    const angle = rolls ? 720 * (t - 1) : lean * aloft;
    const scale = mix(size, Math.max(size, LIFTED), aloft);
    return {
      offset: time * TRAVEL,
      opacity: waits ? 1 : Math.min(1, n / 2),
      transform: `translate(${x}px, ${y - bounce}px) rotate(${angle}deg) scale(${scale})`,
    };
  });
  return [...frames, { ...frames[FRAMES], offset: 1, opacity: 0 }];
}

/** Returns the keyframes of a piece that leaves the table: it sinks a little, and fades. */
export function driftFrames({ x, y, scale }: Stop, { waits }: Manner): Keyframe[] {
  const at = (down: number) => `translate(${x}px, ${y + down}px) scale(${scale})`;
  return [
    { transform: at(0), opacity: waits ? 1 : 0, easing: "ease-out" },
    { transform: at(20), opacity: 1, offset: 0.45 },
    { transform: at(40), opacity: 0 },
  ];
}
