/** Adds the icons for a home screen to the static site. */
import type { Plugin } from "vite";
import { ICON_SIZES, iconFile } from "../homeScreen.ts";

export const icons = (): Plugin => ({
  name: "site-icons",
  generateBundle() {
    for (const name of ICON_SIZES.map((size) => `icon-${size}`))
      this.emitFile({ type: "asset", fileName: `${name}.png`, source: iconFile(name) });
  },
});
