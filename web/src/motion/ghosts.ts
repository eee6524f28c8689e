/** What is drawn over the table for a moment. */
import type { Sprite } from "./cues";
import type { Box } from "./spotBoxes";

interface Ring {
  kind: "glow" | "alarm";
  width: number;
  height: number;
  round: boolean;
}

export interface Ghost {
  piece: Sprite | Ring;
  frames: Keyframe[];
  timing: { duration: number; delay: number };
}

/** The sizes at which the sprites that fit themselves to a spot are drawn. */
export const SIZES = {
  die: [40, 40],
  tile: [62, 62],
  mission: [112, 172],
  back: [39, 52],
  ship: [34, 34],
} as const;

const RING_MS = 520;

/** Returns the scale at which a sprite fits a spot. Goods are the same size everywhere. */
export function sizeOf({ kind }: Sprite, box: Box): number {
  if (!(kind in SIZES)) return 0.8;
  const [width, height] = SIZES[kind as keyof typeof SIZES];
  return Math.max(0.2, Math.min(box.width / width, box.height / height, 1.1));
}

export function ringOver(box: Box, kind: Ring["kind"], delay: number, stretch: number): Ghost {
  const { x, y, width, height, element } = box;
  const round = /^(hex|mission):/.test(element.getAttribute("data-spot") ?? "");
  const grown = (by: number) =>
    `translate(${x}px, ${y}px) scale(${1 + by / width}, ${1 + by / height})`;
  return {
    piece: { kind, width, height, round },
    frames: [
      { transform: grown(0), opacity: 0 },
      { transform: grown(4), opacity: 1, offset: 0.2 },
      { transform: grown(16), opacity: 0 },
    ],
    timing: { duration: RING_MS * stretch, delay },
  };
}
