import { innerHeight, innerWidth } from "svelte/reactivity/window";
import { stageFor } from "../play/stage";

/** Below this, the table's captions are too small to read. */
const LEAST_SCALE = 0.75;

/** Returns whether the analysis can stand beside the table. If not, it lies over a part of it. */
export function fitsBeside(): boolean {
  const stage = (aside: boolean) =>
    stageFor(innerWidth.current ?? 0, innerHeight.current ?? 0, false, aside);
  const { layout, scale } = stage(false);
  return layout === "desktop" && stage(true).scale >= Math.min(LEAST_SCALE, scale);
}
