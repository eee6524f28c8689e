/** What a phone needs to put the page on its home screen, from a server or the static site. */
import { readFileSync } from "node:fs";
import { wordingOf } from "./catalogues.ts";

export const ICON_SIZES = [180, 192, 512];
const NIGHT = "#060718";

/** Returns one of the pictures that `scripts/icons.py` draws from the favicon. */
export const iconFile = (name: string) =>
  readFileSync(new URL(`icons/${name}.png`, import.meta.url));

export const manifestOf = (iconAddress: (size: number) => string) => ({
  name: "Black Angel",
  short_name: "Black Angel",
  description: wordingOf("en")("page-description"),
  display: "standalone" as const,
  theme_color: NIGHT,
  background_color: NIGHT,
  icons: ICON_SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: iconAddress(size),
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
});
