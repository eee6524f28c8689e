/** Draws the icons for a home screen from the favicon. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

export const ICON_SIZES = [180, 192, 512];

/** Returns the favicon on a full square, with a margin that a phone may cut to any shape. */
function picture() {
  const favicon = readFileSync(new URL("../src/art/favicon.svg", import.meta.url), "utf-8");
  const ground = /fill="(#\w+)"/.exec(favicon)![1];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="${ground}"/>
    ${favicon.replace("<svg", '<svg x="12" y="12" width="76" height="76"')}
  </svg>`;
}

export const icons = (): Plugin => ({
  name: "site-icons",
  async generateBundle() {
    const renderer = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
    await initWasm(readFileSync(renderer));
    for (const value of ICON_SIZES) {
      const source = new Resvg(picture(), { fitTo: { mode: "width", value } }).render().asPng();
      this.emitFile({ type: "asset", fileName: `icon-${value}.png`, source });
    }
  },
});
