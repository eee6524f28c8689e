/** Builds the static site. `build_hooks/site.py` runs it, with the engine's files in ENGINE. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defaultClientConditions, defineConfig, mergeConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { manifestOf } from "../homeScreen.ts";
import page from "../vite.config.ts";
import { icons } from "./icons.ts";

const ENGINE = process.env.ENGINE!;
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'";

/** A plain host sends no headers for us, so the page states its own policy. */
const head: Plugin = {
  name: "site-head",
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-180.png" }, injectTo: "head" },
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

const offline = VitePWA({
  // src/backend/worker/offline.ts registers it, and says when an update may take over.
  injectRegister: false,
  registerType: "prompt",
  manifest: manifestOf((size) => `icon-${size}.png`),
  workbox: {
    globPatterns: ["**/*"],
    // Every browser that runs the page reads WOFF2.
    globIgnores: ["**/*.woff", "*.webmanifest"],
    dontCacheBustURLsMatching: /^(assets|engine)\//,
    maximumFileSizeToCacheInBytes: 20_000_000,
    // The query names the page, and every page is index.html.
    ignoreURLParametersMatching: [/.*/],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default mergeConfig(
  page,
  defineConfig({
    root: fileURLToPath(new URL("..", import.meta.url)),
    base: "./",
    publicDir: join(ENGINE, "public"),
    define: { __ENGINE__: readFileSync(join(ENGINE, "engine.json"), "utf-8") },
    resolve: { conditions: ["site", ...defaultClientConditions] },
    worker: { format: "es" },
    plugins: [head, icons(), offline],
  }),
);
