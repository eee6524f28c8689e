import { Persisted } from "../ui/persisted.svelte";

/** What each size multiplies text by. `postcss.config.js` makes every font size follow it. */
export const TEXT_SIZES = { normal: 1, large: 1.15, largest: 1.3 };
export type TextSize = keyof typeof TEXT_SIZES;

export const textSize = new Persisted<TextSize>("text-size", "normal");

export const textScale = () =>
  Object.hasOwn(TEXT_SIZES, textSize.value) ? TEXT_SIZES[textSize.value] : 1;
